import { getDocumentProxy } from 'unpdf'

// pdf.js expects the global that Node 22 added.
globalThis.Iterator ??= { prototype: Object.getPrototypeOf(Object.getPrototypeOf([].values())) }

export const MM = 72 / 25.4

/** A piece of text's box from the page's top left, from the top of a capital to the foot of a descender. */
function boxOf({ str, width, transform: [scale, , , , x, y] }, pageHeight) {
  const [size, isTurned] = [Math.abs(scale), scale < 0]
  const [above, below] = isTurned ? [0.2, 0.7] : [0.7, 0.2]
  const left = isTurned ? x - width : x
  return {
    text: str,
    size,
    isTurned,
    left,
    right: left + width,
    top: pageHeight - y - above * size,
    bottom: pageHeight - y + below * size,
  }
}

/** Each page's size and its pieces of text, and each bookmark's page, as a PDF viewer finds them. */
export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes))
  const pages = []
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number)
    const [, , width, height] = page.view
    const { items } = await page.getTextContent()
    pages.push({ width, height, texts: items.filter((item) => item.str?.trim()).map((item) => boxOf(item, height)) })
  }
  const bookmarks = []
  for (const { title, dest } of ((await pdf.getOutline()) ?? []).flatMap((chapter) => [chapter, ...chapter.items]))
    bookmarks.push([title, 1 + (await pdf.getPageIndex(dest[0]))])
  await pdf.loadingTask.destroy()
  return { pages, bookmarks, text: pages.flatMap((page) => page.texts.map(({ text }) => text)).join(' ') }
}

/** Equal frames, centred on the page. */
export function grid(columns, rows, width, height, gutter = 0) {
  return (page) =>
    Array.from({ length: columns * rows }, (_, place) => {
      const left = (page.width - columns * (width + gutter) + gutter) / 2 + (place % columns) * (width + gutter)
      const top =
        (page.height - rows * (height + gutter) + gutter) / 2 + Math.floor(place / columns) * (height + gutter)
      return { left, top, right: left + width, bottom: top + height }
    })
}

export const inset = (framesOf, by) => (page) =>
  framesOf(page).map(({ left, top, right, bottom }) => ({
    left: left + by,
    top: top + by,
    right: right - by,
    bottom: bottom - by,
  }))

/** Where text may be, worked out here rather than by the code under test. */
export const FRAMES = {
  halves: inset((page) => grid(2, 1, page.width / 2 - 36, page.height - 36, 36)(page), 4),
  // Clear of a cut that is out by 2 mm.
  poker: inset(grid(3, 3, 63 * MM, 88 * MM), 2 * MM),
  columns: inset((page) => grid(2, 1, page.width / 2 - 44, page.height - 72, 16)(page), 4),
  page: (page) => grid(1, 1, page.width - 40, page.height - 40)(page),
  deed: (page) => grid(1, 1, page.width - 116, page.height - 116)(page),
}

export const isWithin = (box, frame) =>
  box.left > frame.left && box.right < frame.right && box.top > frame.top && box.bottom < frame.bottom

/** Any text that is too small, leaves its frame or lies on other text. */
export function faultsOnPaper({ pages }, framesOf = FRAMES.halves) {
  return pages.flatMap((page) => {
    const frames = framesOf(page)
    return page.texts.flatMap((box, index) => {
      const under = page.texts
        .slice(index + 1)
        .find(
          (other) =>
            Math.min(box.right, other.right) - Math.max(box.left, other.left) > 0.3 &&
            Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 0,
        )
      return [
        ...(box.size < 6.5 ? [`"${box.text}" is ${box.size} pt`] : []),
        ...(frames.some((frame) => isWithin(box, frame)) ? [] : [`"${box.text}" leaves its frame`]),
        ...(under ? [`"${box.text}" overlaps "${under.text}"`] : []),
      ]
    })
  })
}

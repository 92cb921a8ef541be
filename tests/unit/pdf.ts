import { getDocumentProxy } from 'unpdf'

// pdf.js expects the global that Node 22 added.
globalThis.Iterator ??= { prototype: Object.getPrototypeOf(Object.getPrototypeOf([].values())) }

/** Each page's size and its pieces of text, with their boxes from the top left, as a PDF viewer finds them. */
export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes))
  const pages = []
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number)
    const [, , width, height] = page.view
    const { items } = await page.getTextContent()
    const texts = items
      .filter((item) => item.str?.trim())
      .map(({ str, width, transform: [size, , , , x, y] }) => ({
        text: str,
        size,
        left: x,
        right: x + width,
        // From the top of a capital to the foot of a descender.
        top: height - y - 0.7 * size,
        bottom: height - y + 0.2 * size,
      }))
    pages.push({ width, height, texts })
  }
  await pdf.loadingTask.destroy()
  return { pages, text: pages.flatMap((page) => page.texts.map(({ text }) => text)).join(' ') }
}

const MARGIN = 18

/** Any text that is too small, leaves its card or lies on other text. */
export function faultsOnPaper({ pages }) {
  return pages.flatMap(({ width, height, texts }) =>
    texts.flatMap((box, index) => {
      const edge = box.left < width / 2 ? 0 : width / 2
      const isInside =
        box.left > edge + MARGIN + 4 &&
        box.right < edge + width / 2 - MARGIN - 4 &&
        box.top > MARGIN &&
        box.bottom < height - MARGIN
      const under = texts
        .slice(index + 1)
        .find(
          (other) =>
            Math.min(box.right, other.right) - Math.max(box.left, other.left) > 0.3 &&
            Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 0,
        )
      return [
        ...(box.size < 6.5 ? [`"${box.text}" is ${box.size} pt`] : []),
        ...(isInside ? [] : [`"${box.text}" leaves its card`]),
        ...(under ? [`"${box.text}" overlaps "${under.text}"`] : []),
      ]
    }),
  )
}

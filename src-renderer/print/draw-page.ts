import type { Pdf } from './pdf-preview'

/** Draws a page on a canvas of its own, as many dots wide as `dotsFor` says of its width in points. */
export async function drawPage(
  pdf: Pdf,
  number: number,
  dotsFor: (points: number) => number,
  signal?: AbortSignal,
): Promise<HTMLCanvasElement> {
  const page = await pdf.getPage(number)
  signal?.throwIfAborted()
  const points = page.getViewport({ scale: 1 }).width
  const viewport = page.getViewport({ scale: dotsFor(points) / points })
  const size = { width: Math.round(viewport.width), height: Math.round(viewport.height) }
  const canvas = Object.assign(document.createElement('canvas'), size)
  const drawing = page.render({ canvas, viewport })
  signal?.addEventListener('abort', () => drawing.cancel())
  await drawing.promise
  return canvas
}

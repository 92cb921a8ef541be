import { LIMITS } from '@shared/basics/limits'
import { refuse } from '@shared/basics/refusal'
import { figure } from '@shared/basics/text/words'

/** Loading reads only the header, so a small file of a vast picture is refused before it is unpacked. */
async function sizeOf(file: File): Promise<{ width: number; height: number }> {
  const image = new Image()
  image.src = URL.createObjectURL(file)
  await new Promise((loaded, failed) => Object.assign(image, { onload: loaded, onerror: failed })).finally(() =>
    URL.revokeObjectURL(image.src),
  )
  return { width: image.naturalWidth, height: image.naturalHeight }
}

function isSeeThrough({ data }: ImageData): boolean {
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha]! < 255) return true
  return false
}

/** Upright, no longer than `longest` a side, and without the camera's notes: a PNG if it is see-through, else a JPEG. */
export async function reEncode(file: File, longest: number): Promise<Uint8Array> {
  const unreadable = (): never => refuse(`${file.name} is not a picture that can be read. Use a JPEG, PNG or WebP.`)
  if (file.size > LIMITS.pictureBytes) {
    refuse(`${file.name} is larger than the limit of ${figure(LIMITS.pictureBytes / 1_000_000)} MB.`)
  }
  const size = await sizeOf(file).catch(unreadable)
  if (size.width * size.height > LIMITS.picturePixels) {
    refuse(`${file.name} is larger than the limit of ${figure(LIMITS.picturePixels / 1_000_000)} megapixels.`)
  }
  const scale = Math.min(1, longest / Math.max(size.width, size.height))
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale))
  const [width, height] = [scaled(size.width), scaled(size.height)]
  const resizing = { resizeWidth: width, resizeHeight: height, resizeQuality: 'high' } as const
  const bitmap = await createImageBitmap(file, resizing).catch(unreadable)
  const canvas = new OffscreenCanvas(width, height)
  const pen = canvas.getContext('2d', { willReadFrequently: true })!
  pen.drawImage(bitmap, 0, 0)
  bitmap.close()

  let encoded = isSeeThrough(pen.getImageData(0, 0, width, height)) ? await canvas.convertToBlob() : null
  if (!encoded || encoded.size > LIMITS.pictureBytes) {
    pen.globalCompositeOperation = 'destination-over'
    pen.fillStyle = 'white'
    pen.fillRect(0, 0, width, height)
    encoded = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.88 })
  }
  return new Uint8Array(await encoded.arrayBuffer())
}

import { messageOf, type Result } from '@shared/basics/refusal'
import { LONGEST_SIDE, type Picture, type PictureUse } from '@shared/records/pictures'
import { bridge } from '../stores/bridge'
import { reEncode } from './re-encode'

/** Readies a dropped file for a command to use. */
export function addPicture(file: File, use: PictureUse): Promise<Result<Picture>> {
  return reEncode(file, LONGEST_SIDE[use]).then(
    (bytes) => bridge.addPicture(bytes),
    (error: unknown) => ({ ok: false, message: messageOf(error) }),
  )
}

/** Adds a picture chosen in the file dialog. Null if the GM cancels it. */
export async function choosePicture(use: PictureUse): Promise<Result<Picture | null>> {
  const chosen = await bridge.choosePicture()
  if (!chosen.ok) return chosen
  if (!chosen.value) return { ok: true, value: null }
  return addPicture(new File([chosen.value.bytes as BlobPart], chosen.value.name), use)
}

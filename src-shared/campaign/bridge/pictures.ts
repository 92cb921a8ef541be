import type { Picture } from '../../records/pictures'

/** The page decodes and re-encodes a picture, so that a stranger's file is only ever opened inside the sandbox. */
export interface PictureCalls {
  /** Null if the GM cancelled the file dialog. */
  choosePicture(): { name: string; bytes: Uint8Array } | null
  /** Holds a JPEG or PNG ready. It is saved once a command puts it to use. */
  addPicture(bytes: Uint8Array): Picture
}

export const PICTURE_CALLS = ['choosePicture', 'addPicture'] as const

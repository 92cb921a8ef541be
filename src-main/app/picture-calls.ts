import { basename } from 'node:path'
import { nativeImage } from 'electron'
import * as z from 'zod'
import { checked } from '@shared/basics/checked'
import { LIMITS } from '@shared/basics/limits'
import { refuse } from '@shared/basics/refusal'
import { Picture } from '@shared/records/pictures'
import { holdPicture, pictureType } from '../files/pictures'
import { readBytes, requireSize } from '../files/read-file'
import type { CallContext } from './call-context'
import { chooseFile } from './choose-file'

const Size = Picture.omit({ sha256: true })

export function pictureCalls({ handle, window, campaign }: CallContext): void {
  handle('choosePicture', z.undefined(), async () => {
    const path = await chooseFile(window, 'Choose a picture', {
      name: 'Pictures',
      extensions: ['jpg', 'jpeg', 'png', 'webp', 'avif', 'gif', 'bmp'],
    })
    return path === undefined ? null : { name: basename(path), bytes: await readBytes(path, LIMITS.pictureBytes) }
  })

  handle('addPicture', z.instanceof(Uint8Array), (bytes) => {
    requireSize('The picture', bytes.length, LIMITS.pictureBytes)
    if (!pictureType(bytes)) refuse('That picture cannot be stored, because it is not a JPEG or PNG.')
    const size = checked(Size, nativeImage.createFromBuffer(Buffer.from(bytes)).getSize(), 'The picture')
    return { sha256: holdPicture(campaign(), bytes), ...size }
  })
}

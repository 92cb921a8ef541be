import * as z from 'zod'

/** The longest side that a picture is kept at, in pixels, by what it is for. */
export const LONGEST_SIDE = { map: 4096, portrait: 1200 } as const
export type PictureUse = keyof typeof LONGEST_SIDE

export const sha256 = z.string().regex(/^[0-9a-f]{64}$/, 'A picture is named by its SHA-256, in 64 hexadecimal digits.')
const side = z.int().min(1).max(LONGEST_SIDE.map)

/** How anything in the state names a picture. The picture itself is kept for as long as something does. */
export const Picture = z.strictObject({ sha256, width: side, height: side })
export type Picture = z.output<typeof Picture>

/** Each JPEG or PNG file in base64, by the SHA-256 of its bytes. */
export const PictureStore = z.record(sha256, z.string())
export type PictureStore = z.output<typeof PictureStore>

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/** UTF-8, or the UTF-16 of Excel's "Unicode Text". A byte that is neither comes out as U+FFFD, for the reader to name. */
export const sheetText = (bytes: Uint8Array): string => legacyHookDecode(bytes)

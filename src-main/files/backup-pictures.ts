import { join } from 'node:path'
import { disk, ifThere } from './disk'
import { sha256Of } from './pictures'
import { discard, putInPlace, writeDraft } from './write-file'

/** Picture files, by their hashes. */
export type PictureFiles = Map<string, Buffer>

const STORE = '"pictures": {'
const ROW = /"([0-9a-f]{64})": "([^"]*)"/g

const folderOf = (backupFolder: string): string => join(backupFolder, 'pictures')

/** Works on the bytes, so that a backup comes back exactly as its file was, in whichever format. */
function withRows(text: Buffer, dataFor: (sha256: string, data: string) => string): Buffer {
  const start = text.lastIndexOf(STORE)
  if (start === -1) return text
  const rows = text
    .toString('latin1', start)
    .replace(ROW, (_row, sha256: string, data: string) => `"${sha256}": "${dataFor(sha256, data)}"`)
  return Buffer.concat([text.subarray(0, start), Buffer.from(rows, 'latin1')])
}

/** Empties each picture in a campaign's text. A damaged one stays, so that it never replaces a good copy. */
export function takePictures(whole: Buffer): { text: Buffer; pictures: PictureFiles } {
  const pictures: PictureFiles = new Map()
  const text = withRows(whole, (sha256, data) => {
    const bytes = Buffer.from(data, 'base64')
    if (sha256Of(bytes) !== sha256 || bytes.toString('base64') !== data) return data
    pictures.set(sha256, bytes)
    return ''
  })
  return { text, pictures }
}

/** A picture whose file has gone stays empty, so that the rest of the campaign can still be restored. */
export async function putPicturesBack(text: Buffer, backupFolder: string): Promise<Buffer> {
  const emptied = new Map<string, string>()
  withRows(text, (sha256, data) => (data === '' && emptied.set(sha256, ''), data))
  for (const sha256 of emptied.keys()) {
    const bytes = await ifThere(disk.readFile(join(folderOf(backupFolder), sha256)))
    if (bytes && sha256Of(bytes) === sha256) emptied.set(sha256, bytes.toString('base64'))
  }
  return withRows(text, (sha256, data) => emptied.get(sha256) ?? data)
}

/** Many backups depend on each file, so one that is already there is checked, and written again if it differs. */
export async function keepPictures(pictures: PictureFiles, backupFolder: string, draft: string): Promise<void> {
  for (const [sha256, bytes] of pictures) {
    const path = join(folderOf(backupFolder), sha256)
    if ((await ifThere(disk.readFile(path)))?.equals(bytes)) continue
    await disk.mkdir(folderOf(backupFolder), { recursive: true, mode: 0o700 })
    await writeDraft(draft, path, bytes)
    await putInPlace(draft, path)
  }
}

export async function discardPictures(hashes: readonly string[], backupFolder: string): Promise<void> {
  await Promise.all(hashes.map((sha256) => discard(join(folderOf(backupFolder), sha256))))
}

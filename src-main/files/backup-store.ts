import { createHash } from 'node:crypto'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { gunzip, gzip } from 'node:zlib'
import envPaths from 'env-paths'
import { LIMITS } from '@shared/basics/limits'
import { refuse } from '@shared/basics/refusal'
import { thinnedOut } from '@shared/campaign/backups/thinning'
import { Label, type Backup } from '@shared/records/backups'
import { originFor, originOf } from './backup-origins'
import { discardPictures, keepPictures, putPicturesBack, takePictures } from './backup-pictures'
import { disk, ifThere, onDisk } from './disk'
import { newQueue } from './queue'
import { readBytes, textOf } from './read-file'
import { discard, putInPlace, writeDraft } from './write-file'

/** A backup, and the folder that holds those of its campaign. */
export interface Stored extends Backup {
  folder: string
}

const BACKUP = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)-(\d{3})\.harbor\.gz$/

/** Away from the campaign's own folder, so that whatever befalls that does not befall them. */
export function backupsHome(): string {
  return resolve(process.env.HARBORMASTER_BACKUPS || join(envPaths('Harbormaster', { suffix: '' }).data, 'Backups'))
}

/** By id, so that they follow a campaign that is moved or renamed. An id from a file is not trusted as a name. */
export function backupFolder(campaignId: string): string {
  const isPlain = /^[0-9a-f-]{36}$/.test(campaignId)
  return join(backupsHome(), isPlain ? campaignId : createHash('sha256').update(campaignId).digest('hex').slice(0, 32))
}

const idAt = (time: number): string => new Date(time).toISOString().replace(/[-:Z]/g, '').replace(/[T.]/g, '-')

export const fileOf = ({ folder, id }: Pick<Stored, 'folder' | 'id'>): string => join(folder, `${id}.harbor.gz`)
const labelOf = ({ folder, id }: Pick<Stored, 'folder' | 'id'>): string => join(folder, `${id}.json`)

async function stored(folder: string, name: string): Promise<Stored> {
  const takenAt = Date.parse(name.replace(BACKUP, '$1-$2-$3T$4:$5:$6.$7Z'))
  const place = { folder, id: name.split('.')[0]! }
  const label = await disk
    .readFile(labelOf(place), 'utf8')
    .then((text) => Label.parse(JSON.parse(text)))
    // It may have been a restore point, so it is never thinned out.
    .catch((): Label => ({ kind: 'named', path: '', hash: '' }))
  return { ...label, ...place, takenAt }
}

/** Newest first. */
export function listBackups(folder: string): Promise<Stored[]> {
  return onDisk('read', folder, async () => {
    const names = ((await ifThere(disk.readdir(folder))) ?? []).filter((name) => BACKUP.test(name))
    return Promise.all(
      names
        .sort()
        .reverse()
        .map((name) => stored(folder, name)),
    )
  })
}

/** A picture goes with the last backup that needs it. */
async function releasePictures(folder: string, hashes: readonly string[] = []): Promise<void> {
  if (hashes.length === 0) return
  const left = await listBackups(folder)
  // A backup whose label cannot be read may need any of them.
  if (left.some(({ path }) => path === '')) return
  const needed = new Set(left.flatMap(({ pictures }) => pictures ?? []))
  await discardPictures(
    hashes.filter((hash) => !needed.has(hash)),
    folder,
  )
}

async function remove(folder: string, backups: readonly Stored[]): Promise<void> {
  for (const backup of backups) {
    await onDisk('written', fileOf(backup), () => disk.rm(fileOf(backup), { force: true }))
    await discard(labelOf(backup))
  }
  await releasePictures(
    folder,
    backups.flatMap(({ pictures }) => pictures ?? []),
  )
}

async function store(campaignId: string, given: Label, whole: Buffer): Promise<Stored> {
  const folder = backupFolder(campaignId)
  const { text, pictures } = takePictures(whole)
  const [earlier, packed] = await Promise.all([listBackups(folder), promisify(gzip)(text, { level: 1 })])
  // Later than the last, even if the clock has been put back.
  const takenAt = Math.max(Date.now(), (earlier[0]?.takenAt ?? 0) + 1)
  const id = idAt(takenAt)
  const label = {
    ...given,
    origin: (await originFor(given.path, given.hash, earlier)) ?? id,
    pictures: [...pictures.keys()],
  }
  const backup = { ...label, folder, id, takenAt }
  const draft = join(folder, `.${createHash('sha256').update(label.path).digest('hex').slice(0, 16)}.tmp`)
  await onDisk('written', folder, async () => {
    await disk.mkdir(folder, { recursive: true, mode: 0o700 })
    try {
      await writeDraft(labelOf(backup), labelOf(backup), Buffer.from(JSON.stringify(label)))
      await keepPictures(pictures, folder, draft)
      await writeDraft(draft, fileOf(backup), packed)
      await putInPlace(draft, fileOf(backup))
    } catch (error) {
      await Promise.all([draft, labelOf(backup)].map(discard))
      await releasePictures(folder, label.pictures)
      throw error
    }
  })
  // A copy of the file shares its id, and must not crowd out the original's backups.
  const ofThisFile = [backup, ...earlier].filter((one) => originOf(one) === label.origin)
  await remove(folder, thinnedOut(ofThisFile, takenAt)).catch(() => undefined)
  return backup
}

const inTurn = newQueue()

/** The caller holds the campaign's lock. The text is packed on another thread. */
export function storeBackup(campaignId: string, label: Label, text: Buffer | string): Promise<Stored> {
  return inTurn(() => store(campaignId, label, typeof text === 'string' ? Buffer.from(text) : text))
}

export function removeBackup(backup: Stored): Promise<void> {
  return inTurn(() => remove(backup.folder, [backup]))
}

export async function backupText(backup: Stored): Promise<string> {
  const path = fileOf(backup)
  const packed = await readBytes(path, LIMITS.campaignBytes)
  const bytes = await promisify(gunzip)(packed, { maxOutputLength: LIMITS.campaignBytes }).catch(() =>
    refuse(`The backup ${path} is damaged. Choose another.`),
  )
  return textOf(await onDisk('read', path, () => putPicturesBack(bytes, backup.folder)), path)
}

import { basename, join } from 'node:path'
import { clipboard } from 'electron'
import * as z from 'zod'
import { LIMITS } from '@shared/basics/limits'
import type { ImportFile } from '@shared/campaign/bridge/interchange'
import { ExportRequest } from '@shared/papers/interchange/export-request'
import type { ExportedFile, ShipExport } from '@shared/papers/interchange/write-export'
import { freePath, safeName } from '../files/names'
import { readBytes, requireSize } from '../files/read-file'
import { writeOutput } from '../files/write-output'
import type { CallContext } from './call-context'
import { chooseFile, chooseFolder, chooseSavePath } from './choose-file'

/** The readers and writers are loaded when first used, to keep them out of the app's start. */
async function review(bytes: Uint8Array, name: string): Promise<ImportFile> {
  const { recognise } = await import('../files/importing/recognise')
  const content = await recognise(bytes, name)
  switch (content.kind) {
    case 'ships':
      return { kind: 'ships', name, ...content.found }
    case 'ledger':
      return {
        kind: 'ledger',
        ...(await (await import('../files/importing/read-sheet-file')).readSheetFile(bytes, name)),
      }
    default:
      return { ...content, name }
  }
}

const fileName = ({ title, extension }: ExportedFile): string => `${safeName(title)}.${extension}`

export function interchangeCalls({ handle, window, campaign }: CallContext): void {
  async function exported(request: ExportRequest): Promise<ShipExport> {
    const { writeExport } = await import('@shared/papers/interchange/write-export')
    return writeExport(campaign().state, request, Date.now())
  }

  async function saveOne(file: ExportedFile): Promise<string | undefined> {
    const filter = { name: file.extension === 'md' ? 'Markdown' : 'JSON', extensions: [file.extension] }
    const path = await chooseSavePath(window, 'Export', filter, fileName(file))
    if (path !== undefined) await writeOutput(path, file.text)
    return path
  }

  /** Nobody is asked about each name, so none is written over. */
  async function saveEach(files: ExportedFile[]): Promise<string | undefined> {
    const folder = await chooseFolder(window, 'Choose a folder for the files')
    if (folder === undefined) return undefined
    for (const file of files) await writeOutput(await freePath(join(folder, fileName(file))), file.text)
    return folder
  }

  handle('chooseImport', z.undefined(), async () => {
    const path = await chooseFile(window, 'Import', {
      name: 'Ships, ledgers, calendars and characters',
      extensions: ['json', 'db', 'jsonl', 'yml', 'yaml', 'md', 'txt', 'html', 'csv', 'tsv', 'xlsx'],
    })
    return path === undefined ? null : review(await readBytes(path, LIMITS.importBytes), basename(path))
  })

  handle('readDropped', z.strictObject({ name: z.string(), bytes: z.instanceof(Uint8Array) }), ({ name, bytes }) => {
    requireSize(name, bytes.length, LIMITS.importBytes)
    return review(bytes, name)
  })

  handle('saveExport', ExportRequest, async (request) => {
    const file = await exported(request)
    const path = await (file.singly ? saveEach(file.singly()) : saveOne(file))
    return path === undefined ? null : { what: file.what, path }
  })

  handle('copyExport', ExportRequest, async (request) => {
    const { text, what } = await exported(request)
    await clipboard.writeText(text)
    return what
  })
}

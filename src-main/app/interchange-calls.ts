import { basename, dirname, join } from 'node:path'
import { app, clipboard, dialog } from 'electron'
import * as z from 'zod'
import { LIMITS } from '@shared/basics/limits'
import type { ImportFile } from '@shared/campaign/bridge/interchange'
import { ExportRequest } from '@shared/papers/interchange/export-request'
import type { ExportedFile, ShipExport } from '@shared/papers/interchange/write-export'
import { freePath, safeName } from '../files/names'
import { readText, requireSize, textOf } from '../files/read-file'
import { writeOutput } from '../files/write-output'
import type { CallContext } from './call-context'
import { chooseFile } from './choose-file'

/** The readers and writers are loaded when first used, to keep them out of the app's start. */
async function review(text: string, name: string): Promise<ImportFile> {
  const { readImportText } = await import('../files/import-file')
  return { ...readImportText(text, name), name }
}

const fileName = ({ title, extension }: ExportedFile): string => `${safeName(title)}.${extension}`

export function interchangeCalls({ handle, window, campaign }: CallContext): void {
  let lastFolder: string | undefined

  async function exported(request: ExportRequest): Promise<ShipExport> {
    const { writeExport } = await import('@shared/papers/interchange/write-export')
    return writeExport(campaign().state, request, Date.now())
  }

  async function saveOne(file: ExportedFile): Promise<string | undefined> {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title: 'Export',
      defaultPath: join(lastFolder ?? app.getPath('documents'), fileName(file)),
      filters: [{ name: file.extension === 'md' ? 'Markdown' : 'JSON', extensions: [file.extension] }],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled) return undefined
    await writeOutput(filePath, file.text)
    lastFolder = dirname(filePath)
    return filePath
  }

  /** Nobody is asked about each name, so none is written over. */
  async function saveEach(files: ExportedFile[]): Promise<string | undefined> {
    const { filePaths } = await dialog.showOpenDialog(window, {
      title: 'Choose a folder for the files',
      defaultPath: lastFolder ?? app.getPath('documents'),
      properties: ['openDirectory', 'createDirectory'],
    })
    const [folder] = filePaths
    if (folder === undefined) return undefined
    for (const file of files) await writeOutput(await freePath(join(folder, fileName(file))), file.text)
    return (lastFolder = folder)
  }

  handle('chooseImport', z.undefined(), async () => {
    const path = await chooseFile(window, 'Import', {
      name: '5etools, Foundry and shared files',
      extensions: ['json', 'db', 'jsonl'],
    })
    return path === undefined ? null : review(await readText(path), basename(path))
  })

  handle('readDropped', z.strictObject({ name: z.string(), bytes: z.instanceof(Uint8Array) }), ({ name, bytes }) => {
    requireSize(name, bytes.length, LIMITS.importBytes)
    return review(textOf(bytes, name), name)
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

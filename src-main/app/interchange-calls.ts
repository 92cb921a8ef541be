import { basename } from 'node:path'
import { dialog } from 'electron'
import * as z from 'zod'
import type { ImportFile } from '@shared/bridge/interchange'
import { LIMITS } from '@shared/campaign/limits'
import { parseJson } from '../files/json'
import { readJson, requireSize, textOf } from '../files/read-file'
import type { Desk } from './desk'

/** The readers are loaded when first used, to keep them out of the app's start. */
async function review(content: unknown, name: string): Promise<ImportFile> {
  const { readImport } = await import('@shared/interchange/read-import')
  return { ...readImport(content, name), name }
}

export function interchangeCalls({ handle, window }: Desk): void {
  handle('chooseImport', z.undefined(), async () => {
    const { filePaths } = await dialog.showOpenDialog(window, {
      title: 'Import ships',
      filters: [
        { name: '5etools files', extensions: ['json'] },
        { name: 'All files', extensions: ['*'] },
      ],
      properties: ['openFile'],
    })
    const [path] = filePaths
    return path === undefined ? null : review(await readJson(path), basename(path))
  })

  handle('readDropped', z.strictObject({ name: z.string(), bytes: z.instanceof(Uint8Array) }), ({ name, bytes }) => {
    requireSize(name, bytes.length, LIMITS.importBytes)
    return review(parseJson(textOf(bytes, name), name), name)
  })
}

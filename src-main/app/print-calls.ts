import { mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { app, shell } from 'electron'
import * as z from 'zod'
import { id, prose } from '@shared/basics/fields'
import { refuse } from '@shared/basics/refusal'
import { PRINT_PURPOSES, type PrintPurpose } from '@shared/campaign/bridge/print'
import type { Printed } from '@shared/papers/print/printed'
import { PrintRequest } from '@shared/papers/print/request'
import { findShip } from '@shared/ships/ship/ships'
import { writeDeckFiles } from '../files/deck-files'
import { freePath, safeName } from '../files/names'
import { writeOutput } from '../files/write-output'
import { Printer } from '../print/printer'
import type { CallContext } from './call-context'
import { chooseFolder, chooseSavePath } from './choose-file'

/** The worker starts once the window has had the machine to itself for this long. */
const WARM_UP_AFTER_MS = 1000

const Png = z.strictObject({ title: prose, png: z.instanceof(Uint8Array) })
const Decks = z.strictObject({ shipId: id, pngs: z.array(z.instanceof(Uint8Array)) })

function fileName({ title }: Printed, { players }: PrintRequest): string {
  return `${safeName(title)}${players ? ' (players)' : ''}`
}

export function printCalls(context: CallContext): void {
  const printer = new Printer()
  setTimeout(() => printer.start(), WARM_UP_AFTER_MS).unref()

  // PDFs lent to the system's viewer may hold secrets, so they lie in the GM's own folder, and only until the next start.
  const lent = join(app.getPath('userData'), 'Prints')
  const cleared = rm(lent, { recursive: true, force: true }).catch(() => undefined)
  const running: Partial<Record<PrintPurpose, AbortController>> = {}

  function printed(purpose: PrintPurpose, request: PrintRequest): Promise<Printed | null> {
    running[purpose]?.abort()
    const { signal } = (running[purpose] = new AbortController())
    return printer.print(context.campaign(), request, {
      signal,
      onProgress: (progress) => context.tell('printProgress', { ...progress, purpose }),
    })
  }

  async function save(name: string, extension: 'pdf' | 'png', bytes: Uint8Array): Promise<string | null> {
    const filter = { name: extension.toUpperCase(), extensions: [extension] }
    const path = await chooseSavePath(context.window, `Save ${filter.name}`, filter, `${name}.${extension}`)
    if (path === undefined) return null
    await writeOutput(path, bytes)
    return path
  }

  context.handle('previewPdf', PrintRequest, (request) => printed('preview', request))
  context.handle('cancelPrint', z.enum(PRINT_PURPOSES), (purpose) => running[purpose]?.abort())
  context.handle('savePng', Png, ({ title, png }) => save(safeName(title), 'png', png))

  context.handle('saveDecks', Decks, async ({ shipId, pngs }) => {
    const ship = findShip(context.campaign().state, shipId)
    const folder = await chooseFolder(context.window, 'Choose a folder for the decks')
    if (folder !== undefined) await writeDeckFiles(folder, ship, pngs)
    return folder ?? null
  })

  context.handle('savePdf', PrintRequest, async (request) => {
    const result = await printed('delivery', request)
    return result && save(fileName(result, request), 'pdf', result.pdf)
  })

  context.handle('openPdf', PrintRequest, async (request) => {
    const result = await printed('delivery', request)
    if (!result) return
    await cleared
    await mkdir(lent, { recursive: true, mode: 0o700 })
    const path = await freePath(join(lent, `${fileName(result, request)}.pdf`))
    await writeOutput(path, result.pdf)
    const fault = await shell.openPath(path)
    if (fault) refuse(`No PDF viewer could open it (${fault}). Save the PDF, and open it yourself.`)
  })
}

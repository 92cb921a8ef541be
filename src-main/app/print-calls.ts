import { mkdir, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { app, dialog, shell } from 'electron'
import { refuse } from '@shared/campaign/refusal'
import type { Printed } from '@shared/print/printed'
import { PrintRequest } from '@shared/print/request'
import { freePath, safeName } from '../files/names'
import { writeOutput } from '../files/write-output'
import { Printer } from '../print/printer'
import type { Desk } from './desk'

/** The worker starts once the window has had the machine to itself for this long. */
const WARM_UP_AFTER_MS = 1500

export function printCalls(desk: Desk): void {
  const printer = new Printer()
  setTimeout(() => printer.start(), WARM_UP_AFTER_MS).unref()

  // PDFs lent to the system's viewer may hold secrets, so they lie in the GM's own folder, and only until the next start.
  const lent = join(app.getPath('userData'), 'Prints')
  const cleared = rm(lent, { recursive: true, force: true }).catch(() => undefined)
  let lastFolder: string | undefined
  let preview: AbortController | undefined

  const printed = async (request: PrintRequest): Promise<Printed> =>
    (await printer.print(desk.campaign().state, request))!
  const fileName = ({ title }: Printed, { players }: PrintRequest): string =>
    `${safeName(title)}${players ? ' (players)' : ''}.pdf`

  desk.handle('previewPdf', PrintRequest, (request) => {
    preview?.abort()
    preview = new AbortController()
    return printer.print(desk.campaign().state, request, preview.signal)
  })

  desk.handle('savePdf', PrintRequest, async (request) => {
    const result = await printed(request)
    const { canceled, filePath } = await dialog.showSaveDialog(desk.window, {
      title: 'Save PDF',
      defaultPath: join(lastFolder ?? app.getPath('documents'), fileName(result, request)),
      filters: [{ name: 'PDF', extensions: ['pdf'] }],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled) return null
    await writeOutput(filePath, result.pdf)
    lastFolder = dirname(filePath)
    return filePath
  })

  desk.handle('openPdf', PrintRequest, async (request) => {
    const result = await printed(request)
    await cleared
    await mkdir(lent, { recursive: true, mode: 0o700 })
    const path = await freePath(join(lent, fileName(result, request)))
    await writeOutput(path, result.pdf)
    const fault = await shell.openPath(path)
    if (fault) refuse(`No PDF viewer would open it (${fault}). Save the PDF, and open it yourself.`)
  })
}

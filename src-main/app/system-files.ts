import { resolve } from 'node:path'
import { app } from 'electron'
import * as z from 'zod'
import { messageOf } from '@shared/basics/refusal'
import type { CallContext } from './call-context'

/** Unpackaged, Electron's first argument is the app's own folder. */
function fileOnCommandLine(): string | null {
  const file = process.argv.slice(1).filter((word) => !word.startsWith('-'))[app.isPackaged ? 0 : 1]
  return file === undefined ? null : resolve(file)
}

/** The campaign that the system asked for before the page could show it. */
let waiting = fileOnCommandLine()
let receive = (path: string | null): void => void (waiting = path ?? waiting)

/** False in a second copy of the app, which has handed its file to the first. Call it before the app is ready. */
export function claimSystemFiles(): boolean {
  app.on('second-instance', (_event, _words, _folder, data) => receive((data as { file: string | null }).file))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    receive(path)
  })
  return app.requestSingleInstanceLock({ file: waiting })
}

/** Opens the files that come from the command line, a second launch or the Finder. */
export function systemFiles({ handle, tell, window, open }: CallContext): void {
  const report = (error: unknown): void => tell('trouble', messageOf(error))

  handle('currentCampaign', z.undefined(), async () => {
    receive = (path) => {
      if (window.isMinimized()) window.restore()
      window.focus()
      if (path !== null) open.open(path).then((opened) => tell('opened', opened), report)
    }
    const path = waiting
    waiting = null
    return (path && (await open.open(path).catch(report))) || open.current()
  })
}

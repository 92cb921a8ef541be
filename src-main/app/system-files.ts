import { resolve } from 'node:path'
import { app } from 'electron'
import * as z from 'zod'
import type { OpenedCampaign } from '@shared/bridge/campaign'
import { messageOf } from '@shared/campaign/refusal'
import type { Desk } from './desk'
import type { OpenCampaign } from './open-campaign'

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
export function systemFiles({ handle, tell, window }: Desk, open: OpenCampaign): void {
  const report = (error: unknown): void => tell('trouble', messageOf(error))
  const take = (): Promise<OpenedCampaign> | null => {
    const path = waiting
    waiting = null
    return path === null ? null : open.openQuietly(path)
  }
  // Read while the page loads. A fault waits until the page is there to hear of it.
  let early = take()
  early?.catch(() => undefined)

  handle('currentCampaign', z.undefined(), async () => {
    receive = (path) => {
      if (window.isMinimized()) window.restore()
      window.focus()
      if (path !== null) open.open(path).then((opened) => tell('opened', opened), report)
    }
    const asked = take() ?? early
    early = null
    return (asked && (await open.offeringBackups(asked).catch(report))) ?? open.current()
  })
}

import { flushCompileCache } from 'node:module'
import { app, dialog } from 'electron'
import { messageOf } from '@shared/basics/refusal'
import type { CallContext } from './call-context'
import { connect } from './ipc'
import { lockDownApp, lockDownSession } from './lock-down'
import { installMenu } from './menu'
import { OpenCampaign } from './open-campaign'
import { declareProtocol, HOME, servePage } from './protocol'
import { claimSystemFiles, systemFiles } from './system-files'
import { restoreTheme, themeCalls } from './theme'
import { loadSignedPaths } from './signed-paths'
import { createWindow } from './window'

/** By then the first screen has been drawn. */
const THE_REST_AFTER_MS = 500

async function start(): Promise<void> {
  await app.whenReady()
  restoreTheme()
  lockDownSession()
  const window = createWindow()
  const signedPaths = loadSignedPaths()
  let theRest: Promise<void> | undefined
  const loadTheRest = (): Promise<void> =>
    (theRest ??= import('./calls').then(({ registerCalls }) => registerCalls(context)))
  const ipc = connect(window, loadTheRest)
  // What goes wrong while quitting has no page to show it.
  const trouble = (message: string): void =>
    window.isDestroyed() ? dialog.showErrorBox('Harbormaster', message) : ipc.tell('trouble', message)
  const open = new OpenCampaign(signedPaths, {
    trouble,
    opened: (campaign) => ipc.tell('opened', campaign),
    lost: (lost) => ipc.tell('lost', lost),
  })
  const context: CallContext = {
    ...ipc,
    window,
    open,
    signedPaths,
    campaign: () => open.session.file.campaign,
    send: (command, asking = { rolls: false, choices: false }) => open.session.send(command, asking),
  }
  servePage(context.campaign)
  installMenu(ipc)
  systemFiles(context)
  themeCalls(context)
  window.webContents.once('did-finish-load', () =>
    setTimeout(() => void loadTheRest().then(flushCompileCache), THE_REST_AFTER_MS),
  )

  const reportFault = (error: unknown): void => {
    console.error(error)
    ipc.tell('trouble', messageOf(error))
  }
  process.on('uncaughtException', reportFault).on('unhandledRejection', reportFault)
  app.on('window-all-closed', () => app.quit())
  app.on('will-quit', (event) => {
    event.preventDefault()
    void open.close().finally(() => app.exit())
  })
  // A load that is cut short, as by quitting, is no fault.
  window.loadURL(HOME).catch(() => undefined)
}

if (claimSystemFiles()) {
  declareProtocol()
  lockDownApp()
  start().catch((error: unknown) => {
    dialog.showErrorBox('Harbormaster could not start', messageOf(error))
    app.exit(1)
  })
} else {
  app.quit()
}

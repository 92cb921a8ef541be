import { app, dialog } from 'electron'
import { messageOf } from '@shared/campaign/refusal'
import { backupCalls } from './backup-calls'
import { SUBJECTS } from './calls'
import { campaignCalls } from './campaign-calls'
import type { Desk } from './desk'
import { connect } from './ipc'
import { lockDownApp, lockDownSession } from './lock-down'
import { installMenu } from './menu'
import { OpenCampaign } from './open-campaign'
import { declareProtocol, HOME, servePage } from './protocol'
import { recentCalls } from './recent-calls'
import { claimSystemFiles, systemFiles } from './system-files'
import { restoreTheme, themeCalls } from './theme'
import { loadTickets } from './tickets'
import { createWindow } from './window'

async function start(): Promise<void> {
  const [tickets] = await Promise.all([loadTickets(), restoreTheme(), app.whenReady()])
  lockDownSession()
  const window = createWindow()
  const ipc = connect(window)
  // What goes wrong while quitting has no page to show it.
  const trouble = (message: string): void =>
    window.isDestroyed() ? dialog.showErrorBox('Harbormaster', message) : ipc.tell('trouble', message)
  const open = new OpenCampaign(tickets, {
    trouble,
    opened: (campaign) => ipc.tell('opened', campaign),
    lost: (lost) => ipc.tell('lost', lost),
  })
  const desk: Desk = {
    ...ipc,
    window,
    campaign: () => open.keeper.file.campaign,
    send: (command, asking = { rolls: false, choices: false }) => open.keeper.send(command, asking),
  }
  servePage(desk.campaign)
  installMenu(ipc)
  campaignCalls(desk, open, tickets)
  recentCalls(desk, tickets)
  backupCalls(desk, open, tickets)
  systemFiles(desk, open)
  themeCalls(desk)
  for (const register of SUBJECTS) register(desk)

  process.on('uncaughtException', (error) => {
    console.error(error)
    ipc.tell('trouble', messageOf(error))
  })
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

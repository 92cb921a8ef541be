import { app } from 'electron'
import { refuse } from '@shared/campaign/refusal'
import { SUBJECTS } from './calls'
import { connect } from './ipc'
import { lockDownApp, lockDownSession } from './lock-down'
import { declareProtocol, HOME, servePage } from './protocol'
import { createWindow } from './window'

declareProtocol()
lockDownApp()
void app.whenReady().then(() => {
  lockDownSession()
  servePage()
  const window = createWindow()
  const none = (): never => refuse('No campaign is open.')
  for (const register of SUBJECTS) register({ ...connect(window), window, campaign: none, send: none })
  return window.loadURL(HOME)
})

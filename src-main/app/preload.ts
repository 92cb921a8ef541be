import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { CALLS, type Bridge } from '@shared/bridge'

const calls = CALLS.map((name) => [name, (argument: unknown) => ipcRenderer.invoke(name, argument)])

const openDropped: Bridge['openDropped'] = async (file) =>
  ipcRenderer.invoke('openDropped', webUtils.getPathForFile(file))

const on: Bridge['on'] = (name, listener) => {
  // The event itself stays here: its sender would give the page all of IPC.
  const pass = (_event: unknown, payload: never): void => listener(payload)
  ipcRenderer.on(`event:${name}`, pass as never)
  return () => void ipcRenderer.off(`event:${name}`, pass as never)
}

contextBridge.exposeInMainWorld('harbormaster', { ...Object.fromEntries(calls), openDropped, on })

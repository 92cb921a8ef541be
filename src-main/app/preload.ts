import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Result } from '@shared/basics/refusal'
import { CALLS, type Bridge } from '@shared/campaign/bridge/bridge'

/** Bytes cross between processes the fastest, and text from here to the page, since it alone is not copied. */
function withText<Payload>(payload: Payload): Payload {
  const { json } = Object(payload) as { json?: unknown }
  return json instanceof Uint8Array ? { ...payload, json: new TextDecoder().decode(json) } : payload
}

async function call(name: string, argument: unknown): Promise<Result<never>> {
  const result: Result<never> = await ipcRenderer.invoke(name, argument)
  return result.ok ? { ok: true, value: withText(result.value) } : result
}

const calls = CALLS.map((name) => [name, (argument: unknown) => call(name, argument)])

const openDropped: Bridge['openDropped'] = async (file) => call('openDropped', webUtils.getPathForFile(file))

const on: Bridge['on'] = (name, listener) => {
  // The event itself stays here: its sender would give the page all of IPC.
  const pass = (_event: unknown, payload: never): void => listener(withText(payload))
  ipcRenderer.on(`event:${name}`, pass as never)
  return () => void ipcRenderer.off(`event:${name}`, pass as never)
}

contextBridge.exposeInMainWorld('harbormaster', { ...Object.fromEntries(calls), openDropped, on })

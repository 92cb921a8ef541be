import type { BrowserWindow } from 'electron'
import { ipcMain } from 'electron'
import type * as z from 'zod'
import { checked } from '@shared/basics/checked'
import { messageOf, Refusal, refuse, type Result } from '@shared/basics/refusal'
import { CALLS, type Calls, type Events } from '@shared/campaign/bridge/bridge'
import { isOwnPage } from './protocol'

type Answer<Name extends keyof Calls> = ReturnType<Calls[Name]>

export interface Ipc {
  /** Answers one of the page's calls. A call with no argument takes `z.undefined()`. To say no, `refuse`. */
  handle<Name extends keyof Calls, Schema extends z.ZodType>(
    name: Name,
    payload: Schema,
    answer: (payload: z.output<Schema>) => Answer<Name> | Promise<Answer<Name>>,
  ): void
  tell<Name extends keyof Events>(name: Name, payload: Events[Name]): void
}

/** The only way between the page and the main process. A call that has no answer yet waits for `loadTheRest`. */
export function connect(window: BrowserWindow, loadTheRest: () => Promise<void>): Ipc {
  const page = window.webContents
  const answers = new Map<keyof Calls, (given: unknown) => unknown>()
  for (const name of CALLS) {
    ipcMain.handle(name, async ({ sender, senderFrame }, given: unknown): Promise<Result<unknown>> => {
      try {
        if (sender !== page || senderFrame !== page.mainFrame || !isOwnPage(senderFrame.url)) {
          refuse("That request did not come from Harbormaster's window.")
        }
        if (!answers.has(name)) await loadTheRest()
        return { ok: true, value: await answers.get(name)!(given) }
      } catch (error) {
        if (!(error instanceof Refusal)) console.error(error)
        return { ok: false, message: messageOf(error) }
      }
    })
  }
  return {
    handle(name, payload, answer) {
      answers.set(name, (given) => answer(checked(payload, given, name)))
    },
    tell(name, payload) {
      if (!page.isDestroyed()) page.send(`event:${name}`, payload)
    },
  }
}

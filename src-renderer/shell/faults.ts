import type { App } from 'vue'
import { useToasts } from '../stores/toasts'

export const NOTHING_LOST = 'Nothing is lost: every change that you have seen is saved.'

/** A fault of ours, wherever in the page it arises, is told plainly. Its details go to the console. */
export function reportFaults(app: App): void {
  const tell = (): void => useToasts().warn(`Something went wrong on this screen. ${NOTHING_LOST}`)
  app.config.errorHandler = (error) => {
    console.error(error)
    tell()
  }
  window.addEventListener('unhandledrejection', tell)
  // One with no error is only the browser's notice that it has put a resize off for a frame.
  window.addEventListener('error', ({ error }) => error && tell())
}

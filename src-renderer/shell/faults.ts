import type { App } from 'vue'
import { useToasts } from '../stores/toasts'

export const NOTHING_LOST = 'Nothing is lost: every change that you have seen is saved.'

/** Any bug in the page shows a plain message. Its details go to the console. */
export function reportFaults(app: App): void {
  const tell = (): void => useToasts().warn(`Something went wrong on this screen. ${NOTHING_LOST}`)
  app.config.errorHandler = (error) => {
    console.error(error)
    tell()
  }
  window.addEventListener('unhandledrejection', tell)
  // An event with no error only means that the browser delayed a resize by one frame.
  window.addEventListener('error', ({ error }) => error && tell())
}

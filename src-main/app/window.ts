import { join } from 'node:path'
import { app, BrowserWindow, screen } from 'electron'
import { pageColour } from './theme'

export function createWindow(): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize
  const window = new BrowserWindow({
    title: 'Harbormaster',
    width: Math.min(1360, room.width),
    height: Math.min(880, room.height),
    minWidth: 1024,
    // A 1080p laptop at 150% has about 672 pixels for the window and its frame.
    minHeight: 600,
    backgroundColor: pageColour(),
    webPreferences: {
      preload: join(import.meta.dirname, '..', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  })
  // The campaign lives in this process, so a page that crashes has only to ask for it again.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'crashed' || reason === 'oom') setTimeout(() => window.isDestroyed() || window.reload(), 1000)
  })
  return window
}

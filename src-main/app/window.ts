import { join } from 'node:path'
import { app, BrowserWindow, nativeTheme } from 'electron'

/** The page's own paper, shown until it paints. */
const PAPER = { light: '#f5f0e4', dark: '#14181d' }

export function createWindow(): BrowserWindow {
  return new BrowserWindow({
    title: 'Harbormaster',
    width: 1360,
    height: 880,
    minWidth: 1024,
    minHeight: 700,
    backgroundColor: nativeTheme.shouldUseDarkColors ? PAPER.dark : PAPER.light,
    webPreferences: {
      preload: join(import.meta.dirname, '..', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  })
}

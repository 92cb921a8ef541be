import { join } from 'node:path'
import { app, nativeTheme } from 'electron'
import * as z from 'zod'
import { THEMES } from '@shared/bridge/campaign'
import { disk } from '../files/disk'
import { writeOutput } from '../files/write-output'
import type { Desk } from './desk'

const Theme = z.enum(THEMES)

const themeFile = (): string => join(app.getPath('userData'), 'theme')

/** The tokens' `--page`, which the window shows until the page paints. */
export function pageColour(): string {
  return nativeTheme.shouldUseDarkColors ? '#141a22' : '#f2ecdf'
}

/** The page keeps the preference, but the window opens before the page can say, so we keep the last one heard. */
export async function restoreTheme(): Promise<void> {
  const [last] = await Promise.all([disk.readFile(themeFile(), 'utf8').catch(() => null), app.whenReady()])
  nativeTheme.themeSource = Theme.catch('system').parse(last)
}

export function themeCalls({ handle, window }: Desk): void {
  nativeTheme.on('updated', () => window.isDestroyed() || window.setBackgroundColor(pageColour()))
  handle('setTheme', Theme, async (theme) => {
    if (theme === nativeTheme.themeSource) return
    nativeTheme.themeSource = theme
    await writeOutput(themeFile(), theme)
  })
}

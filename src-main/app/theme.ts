import { nativeTheme } from 'electron'
import * as z from 'zod'
import { THEMES } from '@shared/campaign/bridge/campaign'
import type { CallContext } from './call-context'
import { readSetting, writeSetting } from './settings'

const Theme = z.enum(THEMES)

/** The tokens' `--page`, which the window shows until the page paints. */
export function pageColour(): string {
  return nativeTheme.shouldUseDarkColors ? '#141a22' : '#f2ecdf'
}

/** The page keeps the preference, but the window opens before the page can say, so we keep the last one heard. */
export function restoreTheme(): void {
  nativeTheme.themeSource = Theme.catch('system').parse(readSetting('theme')?.toString())
}

export function themeCalls({ handle, window }: CallContext): void {
  nativeTheme.on('updated', () => window.isDestroyed() || window.setBackgroundColor(pageColour()))
  handle('setTheme', Theme, async (theme) => {
    if (theme === nativeTheme.themeSource) return
    nativeTheme.themeSource = theme
    await writeSetting('theme', theme)
  })
}

import type { Component } from 'vue'

/** One page of a screen. */
export interface Tab {
  label: string
  /** Below the screen's own path; empty for the first page. */
  path: string
  component: () => Promise<Component>
  /** It takes the height that is left, and scrolls its own lists. */
  fills?: boolean
}

export function tabsUnder(screen: string, tabs: readonly Tab[]): (Tab & { to: string })[] {
  return tabs.map((tab) => ({ ...tab, to: tab.path ? `${screen}/${tab.path}` : screen }))
}

import type { Tab } from '../ui/tabs'

/** The pages of the Campaign screen. */
export const CAMPAIGN_TABS: Tab[] = [
  { label: 'Rulebooks', path: '', component: () => import('./RulebookPanels.vue') },
  { label: 'House rules', path: 'house-rules', component: () => import('./HouseRules.vue'), fills: true },
  { label: 'Calendar', path: 'calendar', component: () => import('../time/CalendarPanels.vue') },
  { label: 'Backups', path: 'backups', component: () => import('../backups/BackupsTab.vue'), fills: true },
]

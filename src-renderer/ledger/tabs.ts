import type { Tab } from '../ui/tabs'

/** The pages of the Ledger screen. */
export const LEDGER_TABS: Tab[] = [
  { label: 'Entries', path: '', component: () => import('./LedgerEntries.vue'), fills: true },
  { label: 'Charts', path: 'charts', component: () => import('./LedgerCharts.vue') },
  { label: 'Owners', path: 'owners', component: () => import('../ownership/OwnerAccounts.vue'), fills: true },
  { label: 'Promises and loans', path: 'dues', component: () => import('../ownership/AllDues.vue') },
]

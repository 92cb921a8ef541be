import type { Component } from 'vue'

/** The pages of the Ship screen. Each gets the ship as a prop. */
export const SHIP_TABS: { label: string; path: string; component: () => Promise<Component>; fills?: boolean }[] = [
  { label: 'Stat block', path: '', component: () => import('./ShipOverview.vue') },
  { label: 'Repair', path: 'repair', component: () => import('../repairs/ShipRepairs.vue') },
  { label: 'Refit', path: 'refit', component: () => import('../modifications/ShipRefit.vue') },
  { label: 'Ledger', path: 'ledger', component: () => import('../ledger/ShipLedger.vue'), fills: true },
]

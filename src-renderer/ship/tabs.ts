import type { Tab } from '../ui/tabs'

/** The pages of the Ship screen. Each gets the ship as a prop. */
export const SHIP_TABS: Tab[] = [
  { label: 'Stat block', path: '', component: () => import('./ShipOverview.vue') },
  { label: 'Crew', path: 'crew', component: () => import('../crew/ShipCrew.vue') },
  { label: 'Repair', path: 'repair', component: () => import('../repairs/ShipRepairs.vue') },
  { label: 'Modifications', path: 'refit', component: () => import('../modifications/ShipRefit.vue') },
  { label: 'Weapons', path: 'arms', component: () => import('../weapons/ShipArms.vue') },
  { label: 'Decks', path: 'decks', component: () => import('../decks/ShipDecks.vue') },
  { label: 'Cargo', path: 'hold', component: () => import('../hold/ShipHold.vue'), fills: true },
  { label: 'Sailing', path: 'sea', component: () => import('../voyages/ShipSailing.vue') },
  { label: 'Ledger', path: 'ledger', component: () => import('../ledger/ShipLedger.vue'), fills: true },
  { label: 'Ownership', path: 'ownership', component: () => import('../ownership/ShipOwnership.vue') },
]

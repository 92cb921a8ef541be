import {
  Anchor,
  BookOpen,
  Coins,
  DraftingCompass,
  MapPin,
  Printer,
  Sailboat,
  ScrollText,
  Swords,
  Users,
} from '@lucide/vue'
import type { Component } from 'vue'
import { createMemoryHistory, createRouter, type RouteRecordRaw } from 'vue-router'
import { CAMPAIGN_TABS } from '../campaign/tabs'
import { ENCOUNTER_TABS } from '../encounters/tabs'
import HarbourScreen from '../harbour/HarbourScreen.vue'
import { LEDGER_TABS } from '../ledger/tabs'
import { SHIP_TABS } from '../ship/tabs'
import { VOYAGE_TABS, VOYAGES_TABS } from '../voyages/tabs'

/** The side bar, from the top. `also` names other paths that belong under an entry. */
export const PLACES: { label: string; to: string; icon: Component; also?: string[] }[] = [
  { label: 'Harbour', to: '/harbour', icon: Anchor, also: ['/ships', '/fleets', '/import'] },
  { label: 'Designs', to: '/designs', icon: DraftingCompass },
  { label: 'Ports', to: '/ports', icon: MapPin },
  { label: 'People', to: '/people', icon: Users },
  { label: 'Ledger', to: '/ledger', icon: Coins },
  { label: 'Voyages', to: '/voyages', icon: Sailboat },
  { label: 'Encounters', to: '/encounters', icon: Swords, also: ['/bestiary'] },
  { label: 'Print', to: '/print', icon: Printer },
  { label: 'Log', to: '/log', icon: ScrollText },
  { label: 'Campaign', to: '/campaign', icon: BookOpen },
]

const routes: RouteRecordRaw[] = [
  { path: '/', redirect: '/harbour' },
  { path: '/harbour', component: HarbourScreen },
  { path: '/ships/new', component: () => import('../add-ship/AddShipScreen.vue') },
  {
    path: '/ships/:shipId',
    component: () => import('../ship/ShipScreen.vue'),
    props: true,
    children: SHIP_TABS.map(({ path, component }) => ({ path, component })),
  },
  { path: '/ships/:shipId/figures', component: () => import('../designs/ShipFiguresScreen.vue'), props: true },
  { path: '/fleets/:fleetId/repair', component: () => import('../repairs/FleetRepairScreen.vue'), props: true },
  { path: '/ships/:shipId/scene', component: () => import('../scenes/SceneScreen.vue'), props: true },
  {
    path: '/voyages',
    component: () => import('../voyages/VoyagesScreen.vue'),
    children: VOYAGES_TABS.map(({ path, component }) => ({ path, component })),
  },
  {
    path: '/voyages/:voyageId',
    component: () => import('../voyages/VoyageScreen.vue'),
    props: true,
    children: VOYAGE_TABS.map(({ path, component }) => ({ path, component })),
  },
  { path: '/designs', component: () => import('../designs/DesignsScreen.vue') },
  { path: '/designs/edit', component: () => import('../designs/EditDesignScreen.vue') },
  {
    path: '/campaign',
    component: () => import('../campaign/CampaignScreen.vue'),
    children: CAMPAIGN_TABS.map(({ path, component }) => ({ path, component })),
  },
  { path: '/campaign/import-calendar', component: () => import('../time/ImportCalendarScreen.vue') },
  { path: '/import', component: () => import('../interchange/ImportScreen.vue') },
  { path: '/people', component: () => import('../people/PeopleScreen.vue') },
  { path: '/people/party', component: () => import('../people/PartyScreen.vue') },
  { path: '/ports', component: () => import('../ports/PortsScreen.vue') },
  {
    path: '/ledger',
    component: () => import('../ledger/LedgerScreen.vue'),
    children: LEDGER_TABS.map(({ path, component }) => ({ path, component })),
  },
  { path: '/ledger/import', component: () => import('../ledger/ImportLedgerScreen.vue') },
  { path: '/encounters', component: () => import('../encounters/EncountersScreen.vue') },
  {
    path: '/encounters/:encounterId',
    component: () => import('../encounters/EncounterScreen.vue'),
    props: true,
    children: ENCOUNTER_TABS.map(({ path, component }) => ({ path, component })),
  },
  { path: '/bestiary', component: () => import('../creatures/BestiaryScreen.vue') },
  { path: '/print', component: () => import('../print/PrintScreen.vue') },
  { path: '/log', component: () => import('../log/LogScreen.vue') },
]

// In memory, because the window is never allowed to navigate.
export const router = createRouter({ history: createMemoryHistory(), routes })

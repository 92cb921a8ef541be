import type { Tab } from '../ui/tabs'

export const VOYAGES_TABS: Tab[] = [
  { label: 'Chart', path: '', component: () => import('./ChartPage.vue'), fills: true },
  { label: 'Hazards', path: 'hazards', component: () => import('../hazards/HazardsPage.vue') },
  { label: 'Events', path: 'events', component: () => import('../hazards/EventsPage.vue') },
]

/** The pages of one voyage. Each gets it as a prop. A voyage that is over keeps only those that are not `whileOpen`. */
export const VOYAGE_TABS: (Tab & { whileOpen?: true })[] = [
  { label: 'Sail', path: '', component: () => import('./SailPage.vue'), fills: true },
  { label: 'Route', path: 'route', component: () => import('./RoutePage.vue'), fills: true, whileOpen: true },
  { label: 'Orders', path: 'orders', component: () => import('./OrdersPage.vue'), whileOpen: true },
  { label: 'Prep', path: 'prep', component: () => import('./PrepPage.vue'), whileOpen: true },
  { label: 'Forecast', path: 'forecast', component: () => import('./forecast/ForecastPage.vue'), whileOpen: true },
  { label: "Ship's log", path: 'log', component: () => import('./LogPage.vue') },
]

import { active } from '@shared/basics/lookup'
import type { MenuAction } from '@shared/campaign/bridge/campaign'
import { LAYOUTS } from '@shared/papers/print/layouts'
import { allSettings } from '@shared/rulebooks/house-rules/settings'
import { designsOnOffer } from '@shared/ships/designs/designs'
import { CAMPAIGN_TABS } from '../campaign/tabs'
import { pathTo } from '../encounters/tabs'
import { LEDGER_TABS } from '../ledger/tabs'
import { manualSections } from '../manual/pages'
import { PLACES } from '../shell/router'
import { SHIP_TABS } from '../ship/tabs'
import { useCampaign } from '../stores/campaign'
import { tabsUnder, type Tab } from '../ui/tabs'
import { VOYAGES_TABS } from '../voyages/tabs'
import { CAMPAIGN_ACTIONS, DONE_ON, MENU_ACTIONS, SHIP_ACTIONS, type PaletteAction } from './actions'

/** A screen's path, a link into the manual, or an item of the menus. */
export type Destination = { to: string } | { page: string } | { action: MenuAction }

export type Entry = Destination & {
  label: string
  kind: string
  /** More words that find it. */
  also?: string
}

const asAction = ([label, to, also]: PaletteAction): Entry => ({ label, kind: 'Action', to, also })

const pagesOf = (kind: string, screen: string, tabs: Tab[]): Entry[] =>
  tabsUnder(screen, tabs).map(({ label, to }) => ({ label, kind, to }))

function named(kind: string, things: readonly { id: string; name: string }[], path: string): Entry[] {
  return things.map(({ id, name }) => ({ label: name, kind, to: path + id }))
}

/** The campaign's own things, the screens, and the actions that belong to no one ship. */
export function campaignEntries(): Entry[] {
  const { state, rules, ships, people, ports, fleets, owners } = useCampaign()
  return [
    ...ships.map((ship) => ({ label: ship.name, kind: ship.design.name, to: `/ships/${ship.id}` })),
    ...PLACES.map(({ label, to }) => ({ label, kind: 'Screen', to })),
    ...CAMPAIGN_ACTIONS.map(asAction),
    ...MENU_ACTIONS.map(([label, action]) => ({ label, kind: 'Action', action })),
    ...named('Port', ports, '/ports?port='),
    ...named('Person', people, '/people?person='),
    ...named('Owner', owners, '/ledger/owners?owner='),
    ...named('Voyage', active(state.voyages), '/voyages/'),
    ...active(state.encounters).map((one) => ({ label: one.name, kind: 'Encounter', to: pathTo(one) })),
    ...named('Design', designsOnOffer(state, rules), '/designs?design='),
    ...pagesOf('Campaign', '/campaign', CAMPAIGN_TABS),
    ...pagesOf('Ledger', '/ledger', LEDGER_TABS),
    ...pagesOf('Voyages', '/voyages', VOYAGES_TABS),
    ...Object.entries(LAYOUTS).map(([name, { label }]) => ({ label, kind: 'Print', to: `/print?layout=${name}` })),
    ...fleets.flatMap(({ id, name }) => [
      asAction([`${name}: Print their cards`, `/print?fleet=${id}`, 'fleet']),
      asAction([`${name}: Repair them all`, `/fleets/${id}/repair`, 'fleet']),
    ]),
  ]
}

export const EVERY_SHIPS_ACTIONS: PaletteAction[] = [
  ...SHIP_TABS.slice(1).map(({ label, path }): PaletteAction => [label, `/ships/SHIP/${path}`, DONE_ON[path]]),
  ...SHIP_ACTIONS,
]

export function ruleEntries(): Entry[] {
  return [
    ...manualSections().map(({ link, title, text }) => ({ label: title, kind: 'Manual', page: link, also: text })),
    ...allSettings().map(({ group, label }) => ({
      label: `${group}: ${label}`,
      kind: 'House rule',
      to: `/campaign/house-rules?search=${encodeURIComponent(`${group} ${label}`)}`,
    })),
  ]
}

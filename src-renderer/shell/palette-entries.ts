import { active } from '@shared/campaign/lookup'
import { designsOnOffer } from '@shared/designs/designs'
import { allSettings } from '@shared/house-rules/settings'
import { hasWords } from '@shared/text/words'
import { CAMPAIGN_TABS } from '../campaign/tabs'
import { LEDGER_TABS } from '../ledger/tabs'
import { manualSections } from '../manual/pages'
import { pathTo } from '../encounters/tabs'
import { SHIP_TABS } from '../ship/tabs'
import { useCampaign } from '../stores/campaign'
import { PLACES } from './router'

export interface PaletteEntry {
  label: string
  kind: string
  /** A screen's path, or for the manual a page's link. */
  to: string
  /** More that it can be found by, after all that is found by its label. */
  text?: string
}

export const MANUAL = 'Manual'

const MOST_SHOWN = 40

export function paletteEntries(): PaletteEntry[] {
  const { state, rules, ships, people, ports, fleets, owners } = useCampaign()
  return [
    ...ships.map((ship) => ({ label: ship.name, kind: ship.design.name, to: `/ships/${ship.id}` })),
    ...PLACES.map(({ label, to }) => ({ label, kind: 'Screen', to })),
    { label: 'Add a ship', kind: 'Action', to: '/ships/new' },
    { label: 'New design', kind: 'Action', to: '/designs/edit' },
    ...CAMPAIGN_TABS.map(({ label, path }) => ({ label, kind: 'Campaign', to: `/campaign/${path}` })),
    ...designsOnOffer(state, rules).map(({ id, name }) => ({
      label: name,
      kind: 'Design',
      to: `/designs?design=${id}`,
    })),
    { label: 'Advance time', kind: 'Action', to: '/harbour?open=advance' },
    { label: 'Plan a voyage', kind: 'Action', to: '/voyages?plan=' },
    { label: 'Hazards at sea', kind: 'Voyages', to: '/voyages/hazards' },
    { label: 'Events at sea', kind: 'Voyages', to: '/voyages/events' },
    ...active(state.voyages).map(({ id, name }) => ({ label: name, kind: 'Voyage', to: `/voyages/${id}` })),
    { label: 'Import ships', kind: 'Action', to: '/import' },
    { label: 'Import a ledger', kind: 'Action', to: '/ledger/import' },
    { label: 'Buy a ship in shares', kind: 'Action', to: '/ledger?buy' },
    ...LEDGER_TABS.slice(1).map(({ label, path }) => ({ label, kind: 'Ledger', to: `/ledger/${path}` })),
    ...people.map((person) => ({ label: person.name, kind: 'Person', to: `/people?person=${person.id}` })),
    ...active(state.encounters).map((one) => ({ label: one.name, kind: 'Encounter', to: pathTo(one) })),
    ...ports.map((port) => ({ label: port.name, kind: 'Port', to: `/ports?port=${port.id}` })),
    ...owners.map((owner) => ({ label: owner.name, kind: 'Owner', to: `/ledger/owners?owner=${owner.id}` })),
    { label: 'Print a prep pack', kind: 'Action', to: '/print?layout=prep-pack' },
    ...fleets.map((fleet) => ({ label: `Print ${fleet.name}`, kind: 'Action', to: `/print?fleet=${fleet.id}` })),
    ...ships.flatMap(({ id, name }) => [
      ...SHIP_TABS.slice(1).map((tab) => ({
        label: `${name}: ${tab.label}`,
        kind: 'Action',
        to: `/ships/${id}/${tab.path}`,
      })),
      { label: `${name}: Crew scene`, kind: 'Action', to: `/ships/${id}/scene` },
      { label: `Print ${name}`, kind: 'Action', to: `/print?ship=${id}` },
    ]),
    ...manualSections().map(({ link, title, text }) => ({ label: title, kind: MANUAL, to: link, text })),
    ...allSettings().map(({ group, label }) => ({
      label: `${group}: ${label}`,
      kind: 'House rule',
      to: `/campaign/house-rules?search=${encodeURIComponent(`${group} ${label}`)}`,
    })),
  ]
}

export function searcher(entries: readonly PaletteEntry[]): (typed: string) => PaletteEntry[] {
  const byLabel = entries.map((entry) => ({ entry, words: `${entry.label} ${entry.kind}` }))
  const byText = entries.flatMap((entry) => (entry.text ? [{ entry, words: entry.text }] : []))
  return (typed) => {
    const found = new Set<PaletteEntry>()
    for (const { entry, words } of [...byLabel, ...byText]) {
      if (found.size < MOST_SHOWN && hasWords(words, typed)) found.add(entry)
    }
    return [...found]
  }
}

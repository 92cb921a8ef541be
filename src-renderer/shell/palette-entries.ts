import { designsOnOffer } from '@shared/designs/designs'
import { hasWords } from '@shared/text/words'
import { CAMPAIGN_TABS } from '../campaign/tabs'
import { SHIP_TABS } from '../ship/tabs'
import { useCampaign } from '../stores/campaign'
import { PLACES } from './router'

export interface PaletteEntry {
  label: string
  kind: string
  to: string
}

const MOST_SHOWN = 40

export function paletteEntries(): PaletteEntry[] {
  const { state, rules, ships, ports, fleets, owners } = useCampaign()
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
    { label: 'Import ships', kind: 'Action', to: '/import' },
    ...ports.map((port) => ({ label: port.name, kind: 'Port', to: `/ports?port=${port.id}` })),
    ...owners.map((owner) => ({ label: owner.name, kind: 'Owner', to: `/ledger?account=${owner.id}` })),
    ...fleets.map((fleet) => ({ label: `Print ${fleet.name}`, kind: 'Action', to: `/print?fleet=${fleet.id}` })),
    ...ships.flatMap(({ id, name }) => [
      ...SHIP_TABS.slice(1).map((tab) => ({
        label: `${name}: ${tab.label}`,
        kind: 'Action',
        to: `/ships/${id}/${tab.path}`,
      })),
      { label: `Print ${name}`, kind: 'Action', to: `/print?ship=${id}` },
    ]),
  ]
}

export function search(entries: readonly PaletteEntry[], typed: string): PaletteEntry[] {
  return entries.filter((entry) => hasWords(`${entry.label} ${entry.kind}`, typed)).slice(0, MOST_SHOWN)
}

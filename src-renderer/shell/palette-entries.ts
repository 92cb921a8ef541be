import { folded } from '@shared/text/words'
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
  const { ships, ports, fleets, owners } = useCampaign()
  return [
    ...ships.map((ship) => ({ label: ship.name, kind: ship.design.name, to: `/ships/${ship.id}` })),
    ...PLACES.map(({ label, to }) => ({ label, kind: 'Screen', to })),
    { label: 'Add a ship', kind: 'Action', to: '/ships/new' },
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

/** Every word typed must be there, in any order. */
export function search(entries: readonly PaletteEntry[], typed: string): PaletteEntry[] {
  const words = folded(typed).split(' ')
  return entries
    .filter((entry) => words.every((word) => folded(`${entry.label} ${entry.kind}`).includes(word)))
    .slice(0, MOST_SHOWN)
}

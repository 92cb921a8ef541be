import { capitalised, spelledOut } from '../../basics/text/words'
import { Design } from '../../records/designs'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { rulesOf } from '../../rulebooks/rules'
import { fleetOf } from '../../ships/fleets/fleets'
import type { StatBlock } from './model'
import { designBlock } from './stat-block'

/** The ship with no damage and a full crew, since too few crew also lowers her stats. */
export function undamaged(ship: Ship): Ship {
  const hands = Math.max(ship.crew.hands, (ship.design.crew ?? 0) - ship.crew.berths.length)
  return { ...ship, damage: {}, destroyed: false, fate: null, crew: { ...ship.crew, hands } }
}

/** These blanks are the same for every ship, so that they give nothing away. */
const VEILED_PARTS = [
  ['hull', 'Hull'],
  ['other', 'Helm'],
  ['other', 'Movement'],
  ['other', 'Weapons'],
] as const

/** What players may have of a ship not yet revealed. It starts from a blank design, so no figure of hers can slip in. */
export function veiledBlock(state: State, ship: Ship): StatBlock {
  const { silhouette } = ship.design
  const blank = designBlock(Design.parse({ name: ship.name, silhouette }), rulesOf(state))
  const fleet = fleetOf(state, ship)
  const notes = ship.notes.trim()
  return {
    ...blank,
    kindLine: capitalised(spelledOut(silhouette)),
    whereLine: fleet?.name ?? '',
    colour: fleet?.colour ?? null,
    picture: ship.picture,
    alerts: ['Not yet revealed'],
    vitals: blank.vitals.map((vital) => ({ ...vital, value: '?', note: '', why: '', isLow: false })),
    parts: VEILED_PARTS.map(([kind, name]) => ({
      ...blank.parts[0]!,
      id: name,
      kind,
      name,
      kindName: name,
      isVeiled: true,
    })),
    sections: notes ? [{ key: 'notes', label: 'Notes', text: notes }] : [],
  }
}

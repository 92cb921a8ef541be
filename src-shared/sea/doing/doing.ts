import { active, plain } from '../../basics/lookup'
import { isUnderWay, type Encounter } from '../../records/encounters'
import type { Port } from '../../records/ports'
import type { Scene } from '../../records/scenes'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { Voyage } from '../../records/voyages'
import { portOf } from '../../ships/ports/ports'
import { isGone } from '../../ships/ship/damage'
import { voyageOf } from '../voyages/voyages'

/** Its records are read-only. "away" is trading under a hired captain, and "gone" is deleted, lost or destroyed. */
export type Doing =
  | { kind: 'fight'; encounter: Encounter; combatantId: string }
  | { kind: 'scene'; scene: Scene }
  | { kind: 'voyage'; voyage: Voyage }
  | { kind: 'port'; port: Port }
  | { kind: 'gone' | 'carried' | 'laid-up' | 'away' | 'at-sea' }

export function fightsUnderWay(state: State): Encounter[] {
  return active(plain(state.encounters)).filter(isUnderWay)
}

/** The one thing that a ship is doing. A fight interrupts a voyage, and a crew scene in a fight is part of the fight. */
export function doingOf(state: State, ship: Ship): Doing {
  if (ship.archived) return { kind: 'gone' }
  for (const encounter of fightsUnderWay(state)) {
    const one = Object.values(encounter.combatants).find(({ body }) => body.kind === 'ship' && body.shipId === ship.id)
    if (one) return { kind: 'fight', encounter, combatantId: one.id }
  }
  if (ship.scene) return { kind: 'scene', scene: ship.scene }
  if (isGone(ship)) return { kind: 'gone' }
  if (ship.service !== 'in-service') return { kind: ship.service }
  if (ship.management && !ship.management.isRecalled) return { kind: 'away' }
  const [voyage, port] = [voyageOf(state, ship), portOf(state, ship)]
  return voyage ? { kind: 'voyage', voyage } : port ? { kind: 'port', port } : { kind: 'at-sea' }
}

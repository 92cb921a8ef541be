import { isGone } from '@shared/crew/upkeep'
import { portOf } from '@shared/ports/ports'
import type { Ship } from '@shared/ships/schema'
import { useCampaign } from '../stores/campaign'

/** Those in her port, or at sea as she is. */
export function shipsAlongside(ship: Ship): Ship[] {
  const { ships, state } = useCampaign()
  return ships.filter((other) => other.id !== ship.id && !isGone(other) && portOf(state, other) === portOf(state, ship))
}

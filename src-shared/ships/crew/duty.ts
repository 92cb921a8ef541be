import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { Rules } from '../../rulebooks/rules'
import { managementOf } from './managed'

/** "out of service", "trading"; empty for a ship in her owners' own service. */
export function dutyOf(state: Pick<State, 'ships'>, ship: Ship, rules: Rules): string {
  if (ship.carrierId !== null) return `carried by ${state.ships[ship.carrierId]!.name}`
  if (ship.service === 'laid-up') return 'out of service'
  const management = managementOf(ship, rules)
  if (!management) return ''
  if (management.isRecruiting) return 'recruiting'
  return management.complication?.effect === 'away' ? 'away' : 'trading'
}

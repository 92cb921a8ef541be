import { FACINGS, type Facing } from '../../records/designs'
import type { Combatant } from '../../records/encounters'
import { creatureOf, shipOf, type Fight } from '../encounters/fight'
import { works } from '../encounters/fitness'
import { ARC_CENTRES } from '../encounters/ranges'
import { visibilityOf } from '../encounters/surroundings'
import { armsOf } from './arms'

export interface FiringArc {
  facing: Facing
  /** Degrees clockwise from her bow, and how wide. */
  centre: number
  degrees: number
  range: number
  longRange: number
}

/** The reach of each side that has a weapon in working order, as far as can be seen. */
export function arcsOf(fight: Fight, one: Combatant): FiringArc[] {
  const ship = shipOf(fight, one)
  const reach = creatureOf(one)?.attacks[0]?.reach
  if (!ship) return reach ? [{ facing: 'all-round', centre: 0, degrees: 360, range: reach, longRange: reach }] : []
  const working = armsOf(ship, 'ball', fight.rules).filter(({ part }) => works(ship, part))
  return FACINGS.flatMap((facing) => {
    const arms = working.filter(({ arm }) => arm.facing === facing)
    if (arms.length === 0) return []
    const furthest = (key: 'range' | 'longRange'): number =>
      Math.min(visibilityOf(fight), Math.max(...arms.map(({ arm }) => arm[key])))
    const [centre, degrees] =
      facing === 'all-round' ? [0, 360] : [ARC_CENTRES[facing], fight.rules.encounters.gunnery.arcDegrees]
    return [{ facing, centre, degrees, range: furthest('range'), longRange: furthest('longRange') }]
  })
}

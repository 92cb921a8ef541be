import { oneOf, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { say, type Words } from '../../basics/text/say'
import { figure } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import { damageOn, dealDamage, isWrecked, requireAfloat, requireHp, restore, setFate, type Hit } from './damage'
import { hasCrashed } from './falling'
import { hullOf, poolOf, type Part } from './parts'
import { findShip } from './ships'

function aftermath(ship: Ship, part: Part): string {
  const pool = poolOf(ship, part)
  const left = pool.hp! - damageOn(ship, pool)
  if (left > 0) return `${figure(left)} HP left`
  if (pool.movement && hasCrashed(ship))
    return `she has crashed, and her hull has ${figure((hullOf(ship).hp ?? 0) - damageOn(ship, hullOf(ship)))} HP left`
  if (pool.kind !== 'hull') return 'it no longer works'
  if (ship.destroyed) return 'she is destroyed'
  return ship.fate === 'sinking' ? 'she is wrecked, and sinking' : 'she is wrecked'
}

/** Returns a line for the log. */
export function damagePart(ship: Ship, part: Part, hit: Hit, table: Table): Words {
  requireHp(ship, part)
  const taken = dealDamage(ship, part, hit, table)
  const damage = (size: number): string => `${figure(size)} ${hit.type ? `${hit.type} ` : ''}damage`
  return taken === 0
    ? say`${ship}'s ${part.name} was not hurt by ${damage(hit.amount)}.`
    : say`${ship}'s ${part.name} took ${damage(taken)}${table.isAmending ? '' : `: ${aftermath(ship, part)}`}.`
}

/** Returns a line for the log. */
export function healPart(ship: Ship, part: Part, hp: number, table: Table): Words {
  requireAfloat(ship)
  requireHp(ship, part)
  const restored = restore(ship, part, hp)
  return say`${ship}'s ${part.name} regained ${figure(restored)} HP${table.isAmending ? '' : `: ${aftermath(ship, part)}`}.`
}

export const decideFate = rule(
  {
    ship: reference,
    fate: oneOf(['adrift', 'beached', 'lost']).describe('What happens to the wreck. A lost ship cannot be repaired.'),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    if (!isWrecked(ship) || ship.fate === null)
      refuse(`${ship.name} is not a wreck at sea, so she cannot be marked as adrift, beached or lost.`)
    setFate(ship, command.fate)
    table.log(say`The wreck of ${ship} is ${command.fate}.`)
  },
)

import { refuse } from '../../basics/refusal'
import { capitalised, signed } from '../../basics/text/words'
import { rollCheck } from '../../engine/check'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { isOn, type Rules } from '../../rulebooks/rules'
import { managementOf } from './managed'
import { moraleBonus, qualityNow, shiftScore } from './quality'
import { bestOf, officerFor } from './skills'

export interface MutinyCheck {
  total: number
  result: 'held' | 'slipped' | 'mutiny'
  /** Quality lost. */
  loss: number
  /** "Vane's check was 8 (11 on the die, −3)." */
  working: string
}

export function requireObedient(ship: Ship): void {
  if (ship.crew.isMutinous) refuse(`${ship.name}'s crew is in mutiny, and takes no orders. End the mutiny first.`)
}

/** A hired captain answers for a managed ship's crew, whose mutiny is one of her complications. */
export function facesMutinyCheck(ship: Ship, rules: Rules): boolean {
  return (
    qualityNow(ship, rules).score < rules.crew.mutiny.below &&
    isOn(rules, 'mutiny') &&
    ship.crew.hands > 0 &&
    !ship.crew.isMutinous &&
    !managementOf(ship, rules)
  )
}

/** The day's check, if her crew calls for one. */
export function checkMutiny(state: Pick<State, 'people'>, ship: Ship, table: Table): MutinyCheck | null {
  const { rules } = table
  if (!facesMutinyCheck(ship, rules)) return null
  const captain = bestOf(
    (['intimidation', 'persuasion'] as const).flatMap(
      (proficiency) => officerFor(state, ship, 'captain', { ability: 'cha', proficiency }, rules) ?? [],
    ),
  )
  const { score, edge } = qualityNow(ship, rules)
  const modifier = (captain?.modifier ?? 0) + score + moraleBonus(ship, rules)
  const whose = captain ? `${capitalised(captain.name)}'s check` : 'With no captain, the check'
  const { natural, total } = rollCheck(table, {
    name: 'mutiny',
    purpose: `${whose} against mutiny aboard ${ship.name}`,
    modifier,
    edge,
  })
  const { dc, at, loss } = rules.crew.mutiny
  const result = total <= at ? 'mutiny' : total < dc ? 'slipped' : 'held'
  ship.crew.isMutinous = result === 'mutiny'
  return {
    total,
    result,
    loss: result === 'slipped' ? Math.abs(shiftScore(ship, 'quality', -loss, rules)) : 0,
    working: `${whose} was ${total < 0 ? signed(total) : total} (${natural} on the die, ${signed(modifier)}).`,
  }
}

/** Returns what came of it, for the log. */
export function endMutiny(ship: Ship, table: Table): string {
  const purpose = `Quality regained as the mutiny on ${ship.name} ends`
  const relief = table.roll({ name: 'quality', dice: table.rules.crew.mutiny.relief, purpose })
  ship.crew.isMutinous = false
  const gain = shiftScore(ship, 'quality', relief, table.rules)
  return `The mutiny is over, and the crew's quality rises by ${gain} to ${signed(qualityNow(ship, table.rules).score)}.`
}

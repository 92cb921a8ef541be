import { sum } from '../../basics/money/money'
import { figure } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { Bottom } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { requireBook, type Rules } from '../../rulebooks/rules'
import { dealDamage, isWrecked } from '../../ships/ship/damage'
import { hullOf } from '../../ships/ship/parts'
import { jolt } from './jolt'

const BOTTOM_WORDS: Record<Bottom, string> = { sand: 'sand', rock: 'rocks', reef: 'a reef', dock: 'a dock' }

export function draftOf({ design }: Ship, rules: Rules): number {
  return design.draft ?? rules.encounters.grounding.draft
}

/** Returns a line for the log. */
export function runAground(ship: Ship, velocity: number, bottom: Bottom, table: Table): string {
  requireBook(table.rules, 'naval-combat', 'Running aground')
  const { impact, fastAbove, momentum, hardBottom, freeDc } = table.rules.encounters.grounding
  const [isFast, isHard] = [velocity > fastAbove, bottom !== 'sand']
  const blows = [table.roll({ name: 'impact', dice: impact, purpose: `${ship.name} strikes the bottom` })]
  if (isFast)
    blows.push(
      velocity *
        table.roll({
          name: 'momentum',
          dice: momentum,
          purpose: `For each of her ${figure(velocity)} ft. of velocity`,
        }),
    )
  if (isHard) blows.push(table.roll({ name: 'bottom', dice: hardBottom, purpose: `For ${BOTTOM_WORDS[bottom]}` }))
  const amount = Math.max(0, sum(blows))
  if (blows.length > 1) table.note(`${blows.map(figure).join(' + ')} is one hit of ${figure(amount)}.`)
  const taken = dealDamage(ship, hullOf(ship), { amount, type: 'bludgeoning' }, table)
  jolt(ship, isFast || isHard, table)
  if (!isWrecked(ship)) table.note(`She is stuck until a DC ${freeDc} pilot check frees her.`)
  return `${ship.name} ran aground on ${BOTTOM_WORDS[bottom]}, and took ${figure(taken)} damage.`
}

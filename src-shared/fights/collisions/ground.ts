import { sum } from '../../basics/money/money'
import { figure, listed } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { DamageType } from '../../records/designs'
import type { Bottom } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { requireOn, type Rules } from '../../rulebooks/rules'
import { afterDefences, dealDamage, isWrecked } from '../../ships/ship/damage'
import { defencesOf, hullOf } from '../../ships/ship/parts'
import { jolt } from './jolt'

const BOTTOM_WORDS: Record<Bottom, string> = { sand: 'sand', rock: 'rocks', reef: 'a reef', dock: 'a dock' }

const BOTTOM_DAMAGE = { rock: 'piercing', reef: 'slashing', dock: 'bludgeoning' } as const

export function draftOf({ design }: Ship, rules: Rules): number {
  return design.draft ?? rules.encounters.grounding.draft
}

/** Returns a line for the log. */
export function runAground(ship: Ship, velocity: number, bottom: Bottom, table: Table): string {
  requireOn(table.rules, 'grounding', 'Running aground')
  const { impact, fastAbove, momentum, hardBottom, freeDc } = table.rules.encounters.grounding
  const [isFast, isHard] = [velocity > fastAbove, bottom !== 'sand']
  const blows = [table.roll({ name: 'impact', dice: impact, purpose: `${ship.name} runs aground` })]
  if (isFast)
    blows.push(
      velocity *
        table.roll({
          name: 'momentum',
          dice: momentum,
          purpose: `Damage for each foot of her ${figure(velocity)} ft. velocity`,
        }),
    )
  const byType = new Map<DamageType, number>([['bludgeoning', sum(blows)]])
  if (bottom !== 'sand') {
    const type = BOTTOM_DAMAGE[bottom]
    const more = table.roll({ name: 'bottom', dice: hardBottom, purpose: `Extra damage from ${BOTTOM_WORDS[bottom]}` })
    byType.set(type, (byType.get(type) ?? 0) + more)
  }
  const hull = hullOf(ship)
  table.note(`${listed([...byType].map(([type, amount]) => `${figure(amount)} ${type}`))} damage, as one hit.`)
  // Her defences apply to each type of damage, and her threshold to the whole hit.
  const left = [...byType].map(([type, rolled]) =>
    afterDefences(defencesOf(ship), { amount: Math.max(0, rolled), type }, table, 'She', hull),
  )
  const taken = dealDamage(ship, hull, { amount: sum(left) }, table)
  jolt(ship, isFast || isHard, table)
  if (!isWrecked(ship)) table.note(`She is stuck until a DC ${freeDc} pilot check frees her.`)
  return `${ship.name} ran aground on ${BOTTOM_WORDS[bottom]}, and took ${figure(taken)} damage.`
}

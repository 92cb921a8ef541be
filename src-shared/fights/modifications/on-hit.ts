import { feet } from '../../basics/text/measures'
import type { Combatant } from '../../records/encounters'
import { addEffect, effectsOn } from '../encounters/effects'
import { shipOf, type Play } from '../encounters/fight'
import type { AimedTarget } from '../gunnery/aim'
import type { Arm } from '../gunnery/arms'
import type { Manner } from '../gunnery/attack'
import { passesSave } from './saves'

/** What a modified weapon's hit does to a ship besides damage. It happens even if the threshold stops the damage. */
export function afterHit(play: Play, one: Combatant, arm: Arm, { target, part }: AimedTarget, manner: Manner): void {
  const ship = shipOf(play, target)
  if (!ship || !part) return
  for (const effect of arm.onHit ?? []) {
    if (effect.kind === 'slow' && part.kind === 'hull') {
      const roll = { name: 'slow', dice: effect.dice, purpose: `The speed that ${ship.name} loses`, ...manner }
      // Two such hits do not add up, so the worse one counts.
      const before = effectsOn(play, target).find(({ kind }) => kind === 'shaken')?.feet ?? 0
      const lost = Math.max(before, play.table.roll(roll))
      addEffect(play, { kind: 'shaken', onId: target.id, feet: lost, until: { id: one.id, at: 'start' } })
      play.table.note(`${ship.name} loses ${feet(lost)} of speed until the attacker's next turn.`)
    } else if (effect.kind === 'hold' && !passesSave(play, target, { ability: 'str', dc: effect.dc })) {
      addEffect(play, { kind: 'held', onId: target.id, dc: effect.dc, until: { id: one.id, at: 'released' } })
      play.table.note(`${ship.name} is held, and cannot move away from the attacker.`)
    }
  }
}

import { strengthened } from '../../basics/dice/dice'
import { LIMITS } from '../../basics/limits'
import { clamp } from '../../basics/numbers'
import { figure, signed } from '../../basics/text/words'
import type { Attack, Component, Movement } from '../../records/designs'
import type { EffectOf, ModificationEffect } from '../../records/modification-effects'

/** A component with her modifications worked in, before any damage. `hp` is its maximum. */
export interface Part extends Component {
  /** The "Ballista" that "Ballista 2" is one of. */
  kindName: string
  /** The component before modifications, which is what its own text describes. */
  designed: Pick<Component, 'text' | 'ac' | 'hp' | 'sharesHull' | 'movement' | 'attack'>
  /** How each stat was worked out: the design's value, then what each modification did. */
  steps: Record<'ac' | 'hp' | 'speed' | 'damage', string[]>
  /** What its hits do besides damage. */
  onHit: EffectOf<'slow' | 'hold'>[]
}

function withSpeeds(movement: Movement, change: (feet: number) => number): Movement {
  const { speed, intoWind, withWind, rowers } = movement
  return {
    ...movement,
    speed: change(speed ?? 0),
    intoWind: intoWind === null ? null : change(intoWind),
    withWind: withWind === null ? null : change(withWind),
    rowers: rowers.map((tier) => ({ ...tier, speed: change(tier.speed) })),
  }
}

function alterMovement(part: Part, movement: Movement, effect: ModificationEffect, cause: string): void {
  if (effect.kind === 'fixed-speed') {
    part.movement = { ...withSpeeds(movement, () => effect.feet), ignoresWind: true }
    part.steps.speed.push(`${figure(effect.feet)} with ${cause}`)
  } else if (effect.kind === 'speed' && movement.speed !== null) {
    part.movement = withSpeeds(movement, (feet) => Math.max(0, feet + effect.feet))
    part.steps.speed.push(`${signed(effect.feet)} ${cause}`)
  } else if (effect.kind === 'crew' && movement.speed !== null) {
    part.movement = { ...movement, rowers: [{ rowers: effect.needs, speed: movement.speed }] }
  }
}

function alterAttack(part: Part, attack: Attack, effect: ModificationEffect, cause: string): void {
  if (effect.kind === 'to-hit') {
    part.attack = { ...attack, toHit: clamp((attack.toHit ?? 0) + effect.amount, -100, 100) }
  } else if (effect.kind === 'crew') {
    part.attack = { ...attack, crew: effect.needs }
  } else if (effect.kind === 'damage' && attack.damage) {
    const damage = strengthened(attack.damage, effect.dice, effect.bonus)
    part.attack = { ...attack, damage }
    part.steps.damage.push(`${damage} with ${cause}`)
  } else if (effect.kind === 'extra-damage' && attack.damage) {
    const extra = [...(attack.extraDamage ?? []), { dice: effect.dice, damageType: effect.damageType }]
    part.attack = { ...attack, extraDamage: extra.slice(0, LIMITS.componentsInDesign) }
  } else if (effect.kind === 'slow' || effect.kind === 'hold') {
    part.onHit.push(effect)
  }
}

/** Works one effect into a component. An effect on a stat that the component lacks does nothing. */
export function alter(part: Part, effect: ModificationEffect, cause: string): void {
  if (effect.kind === 'ac' && part.ac !== null) {
    part.ac = Math.max(0, part.ac + effect.amount)
    part.steps.ac.push(`${signed(effect.amount)} ${cause}`)
  } else if (effect.kind === 'hp' && part.hp !== null) {
    const gain = Math.floor((part.hp * effect.percent) / 100) + effect.amount
    part.hp = clamp(part.hp + gain, 1, Number.MAX_SAFE_INTEGER)
    part.steps.hp.push(`${signed(gain)} ${cause}`)
  }
  if (part.movement) alterMovement(part, part.movement, effect, cause)
  if (part.attack) alterAttack(part, part.attack, effect, cause)
}

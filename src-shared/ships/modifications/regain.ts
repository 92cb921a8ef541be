import type { EffectOf } from '../../records/modification-effects'
import type { Ship } from '../../records/ships'
import { damageOn, isWrecked, restore } from '../ship/damage'
import { effectsOf, isTargeted, partsOf } from '../ship/parts'

/** Each regaining effect acts `timesOf` times, on components that are above 0 HP. Returns the HP regained. */
export function regainHp(ship: Ship, timesOf: (effect: EffectOf<'regain'>) => number): number {
  let regained = 0
  for (const effect of effectsOf(ship, 'regain')) {
    const hp = effect.hp * timesOf(effect)
    if (hp === 0 || isWrecked(ship)) continue
    for (const part of partsOf(ship)) {
      const damage = damageOn(ship, part)
      if (isTargeted(part, effect.target, effect.weaponId) && damage > 0 && damage < (part.hp ?? 0))
        regained += restore(ship, part, hp)
    }
  }
  return regained
}

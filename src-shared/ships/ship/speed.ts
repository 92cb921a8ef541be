import type { Movement } from '../../records/designs'

export interface Manning {
  rowers: number
  /** 1, a half when she is short-handed, or 0 with nobody aboard. */
  speedFactor: number
}

/** Feet a round. The winds are null where the design lists none. */
export interface Speed {
  now: number
  intoWind: number | null
  withWind: number | null
}

/** What it can do undamaged with these rowers. */
export function rowedSpeed(movement: Movement, rowers: number): number {
  if (movement.rowers.length === 0) return movement.speed ?? 0
  return Math.max(0, ...movement.rowers.filter((tier) => rowers >= tier.rowers).map((tier) => tier.speed))
}

/** What damage leaves of a speed, fractions kept, so that pace can follow it exactly. */
export function afterDamage(feet: number, { loss }: Movement, damage: number, maxHp: number | null): number {
  if (maxHp === null) return feet
  if (damage >= maxHp) return 0
  if (loss === 'halves') return damage * 2 >= maxHp ? feet / 2 : feet
  return loss ? Math.max(0, feet - loss.feet * Math.floor(damage / loss.perDamage)) : feet
}

export function speedOf(movement: Movement, damage: number, maxHp: number | null, manning: Manning): Speed | null {
  if (movement.speed === null) return null
  const left = (feet: number): number => Math.floor(afterDamage(feet, movement, damage, maxHp) * manning.speedFactor)
  return {
    now: left(rowedSpeed(movement, manning.rowers)),
    intoWind: movement.intoWind === null ? null : left(movement.intoWind),
    withWind: movement.withWind === null ? null : left(movement.withWind),
  }
}

/** The amounts of damage, short of destruction, at which it slows. */
export function slowingSteps({ loss }: Movement, maxHp: number, most: number): number[] {
  if (loss === null || (loss !== 'halves' && loss.feet === 0)) return []
  if (loss === 'halves') return [Math.ceil(maxHp / 2)]
  const steps = Math.min(most, Math.ceil(maxHp / loss.perDamage) - 1)
  return Array.from({ length: steps }, (_, step) => (step + 1) * loss.perDamage)
}

import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

/** The campaign's own dice. Their state is saved with it, so a script rolls the same on any machine. */
export interface Generator {
  die(sides: number): number
  state(): number[]
}

export function seededState(seed: number): number[] {
  const source = xoroshiro128plus(seed)
  // Without the jump, neighbouring seeds begin with related rolls.
  source.jump()
  return [...source.getState()]
}

export function generatorFrom(state: readonly number[]): Generator {
  const source = xoroshiro128plusFromState(state)
  return { die: (sides) => uniformInt(source, 1, sides), state: () => [...source.getState()] }
}

import { capitalised } from '@shared/basics/text/words'
import { ABILITIES } from '@shared/records/designs'
import { TARGETS, type AREAS } from '@shared/records/modification-effects'
import { targetWords } from '@shared/ships/modifications/effect-words'
import { ABILITY_NAMES } from '@shared/ships/ship/abilities'
import type { Option } from '../ui/options'

export const TARGET_OPTIONS = TARGETS.map((value) => ({ value, label: capitalised(targetWords(value)) }))

export const ABILITY_OPTIONS = ABILITIES.map((value) => ({ value, label: ABILITY_NAMES[value] }))

export const AREA_OPTIONS: Option<(typeof AREAS)[number]>[] = [
  { value: 'none', label: 'Nobody' },
  { value: 'target', label: 'One target' },
  { value: 'cone', label: 'All in a cone' },
  { value: 'around', label: 'Foes all around' },
]

export function inPlural<Unit extends string>(units: readonly Unit[]): Option<Unit>[] {
  return units.map((value) => ({ value, label: `${capitalised(value)}s` }))
}

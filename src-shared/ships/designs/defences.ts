import { folded, listed } from '../../basics/text/words'
import { DAMAGE_TYPES, DEFENCES, type Component, type DamageType, type Design } from '../../records/designs'

export type Defence = (typeof DEFENCES)[number]
export type Defences = Pick<Design, 'immunities' | 'resistances' | 'vulnerabilities'>

export const NO_DEFENCES: Defences = { immunities: [], resistances: [], vulnerabilities: [] }

const LISTS = { immune: 'immunities', resistant: 'resistances', vulnerable: 'vulnerabilities' } as const

/** A component's own defence against a type stands in place of all that the design has against it. */
export function defencesAgainst(
  type: DamageType | undefined,
  whole: Defences,
  part: Pick<Component, 'defences'> = {},
): Defence[] {
  const own = type && part.defences?.[type]
  if (own) return own === 'unprotected' ? [] : [own]
  return (['immune', 'resistant', 'vulnerable'] as const).filter((defence) =>
    whole[LISTS[defence]].some((words) => folded(words) === type),
  )
}

export function withDefence(
  whole: Defences,
  { defence, damageType }: { defence: keyof typeof LISTS; damageType: DamageType },
): Defences {
  if (defencesAgainst(damageType, whole).includes(defence)) return whole
  const { immunities, resistances, vulnerabilities } = whole
  return { immunities, resistances, vulnerabilities, [LISTS[defence]]: [...whole[LISTS[defence]], damageType] }
}

/** Immunity outranks the rest, and resistance cancels vulnerability. */
export function combinedDefence(defences: readonly Defence[]): Defence {
  if (defences.includes('immune')) return 'immune'
  return new Set(defences).size === 1 ? defences[0]! : 'unprotected'
}

const DEFENCE_WORDS: Record<Defence, string> = {
  immune: 'Immune to',
  resistant: 'Resistant to',
  vulnerable: 'Vulnerable to',
  unprotected: 'Unprotected against',
}

/** "Vulnerable to fire damage." Only where it differs from the rest of her. */
export function ownDefenceWords(whole: Defences, part: Pick<Component, 'defences'>): string[] {
  if (!part.defences) return []
  const differs = (type: DamageType): boolean =>
    defencesAgainst(type, whole, part).join() !== defencesAgainst(type, whole).join()
  return DEFENCES.flatMap((defence) => {
    const types = DAMAGE_TYPES.filter((type) => part.defences![type] === defence && differs(type))
    return types.length > 0 ? [`${DEFENCE_WORDS[defence]} ${listed(types)} damage.`] : []
  })
}

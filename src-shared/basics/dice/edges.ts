import { edgeOf, type Edge } from './roll'

/** Why a roll has advantage or disadvantage, in the GM's words. */
export interface Reasons {
  advantage: string[]
  disadvantage: string[]
}

export const EDGE_RULINGS = ['advantage', 'disadvantage', 'neither'] as const
export type EdgeRuling = (typeof EDGE_RULINGS)[number]

type Maybe = string | false | null | undefined

const isGiven = (reason: Maybe): reason is string => Boolean(reason)

/** Keeps the reasons that hold. */
export function reasons(advantage: readonly Maybe[] = [], disadvantage: readonly Maybe[] = []): Reasons {
  return { advantage: advantage.filter(isGiven), disadvantage: disadvantage.filter(isGiven) }
}

export const NO_REASONS = reasons()

export function joined(a: Reasons, b: Reasons): Reasons {
  return { advantage: [...a.advantage, ...b.advantage], disadvantage: [...a.disadvantage, ...b.disadvantage] }
}

/** The GM's word outranks the state of play. */
export function ruled(derived: Reasons, ruling: EdgeRuling | undefined): Reasons {
  if (!ruling) return derived
  return reasons([ruling === 'advantage' && "the GM's call"], [ruling === 'disadvantage' && "the GM's call"])
}

export function edgeFrom({ advantage, disadvantage }: Reasons): Edge | undefined {
  return edgeOf(advantage.length > 0, disadvantage.length > 0)
}

/** "Disadvantage: long range"; empty with no reason either way. */
export function reasonWords({ advantage, disadvantage }: Reasons): string {
  const [good, bad] = [advantage.join(', '), disadvantage.join(', ')]
  if (good && bad) return `Advantage (${good}) and disadvantage (${bad}) cancel`
  return good ? `Advantage: ${good}` : bad && `Disadvantage: ${bad}`
}

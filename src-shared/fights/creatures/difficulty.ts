import { counted, figure } from '../../basics/text/words'
import { crWords } from '../../records/creatures'
import type { Person } from '../../records/crew'
import type { Combatant } from '../../records/encounters'
import type { Rules } from '../../rulebooks/rules'
import { peopleAboard } from '../../ships/crew/skills'
import { creatureOf, everyone, type Fight } from '../encounters/fight'
import { isOurs } from '../encounters/standing'

export const RATINGS = ['low', 'moderate', 'high'] as const

export interface Difficulty {
  xp: number
  /** Null when there are no player characters to measure it against. */
  rating: (typeof RATINGS)[number] | 'over' | null
  characters: number
  budgets: Record<(typeof RATINGS)[number], number>
  /** Enemies with no CR, who add no XP. */
  unrated: number
}

export function xpOf(rules: Rules, cr: number | null): number {
  return cr === null ? 0 : rules.creatures.xp[crWords(cr)]!
}

function partyIn({ state }: Fight, all: Combatant[]): Person[] {
  const people = all.filter(isOurs).flatMap(({ body }) => {
    const ship = body.kind === 'ship' ? state.ships[body.shipId] : undefined
    if (ship) return ship.archived ? [] : peopleAboard(state, ship)
    return 'personId' in body ? (state.people[body.personId ?? ''] ?? []) : []
  })
  const turned = new Set(all.filter((one) => !isOurs(one)).map((one) => creatureOf(one)?.personId))
  const party = people.filter(
    ({ id, isPlayerCharacter, archived }) => isPlayerCharacter && !archived && !turned.has(id),
  )
  return [...new Map(party.map((person) => [person.id, person])).values()]
}

/** The enemy's creatures against the player characters. Ships and unnamed sailors are left to the odds. */
export function difficultyOf(fight: Fight): Difficulty {
  const { encounter, rules } = fight
  const all = encounter.stage === 'closed' ? Object.values(encounter.prepared?.combatants ?? {}) : everyone(fight)
  const enemies = all.flatMap((one) => (one.side === 'enemy' ? (creatureOf(one) ?? []) : []))
  const xp = enemies.reduce((total, { cr }) => total + xpOf(rules, cr), 0)
  const rows = partyIn(fight, all).map(({ level }) => rules.creatures.budgets[Math.min(20, Math.max(1, level))]!)
  const budget = (rating: (typeof RATINGS)[number]): number => rows.reduce((total, row) => total + row[rating], 0)
  return {
    xp,
    rating: rows.length === 0 ? null : (RATINGS.find((rating) => xp <= budget(rating)) ?? 'over'),
    characters: rows.length,
    budgets: { low: budget('low'), moderate: budget('moderate'), high: budget('high') },
    unrated: enemies.filter(({ cr }) => cr === null).length,
  }
}

const RATING_WORDS = { low: 'Low', moderate: 'Moderate', high: 'High', over: 'Above high' }

/** "2,050 XP. High difficulty for 5 characters." */
export function difficultyWords({ xp, rating, characters }: Difficulty): string {
  return `${figure(xp)} XP.${rating ? ` ${RATING_WORDS[rating]} difficulty for ${counted(characters, 'character')}.` : ''}`
}

import * as z from 'zod'
import { name, reference } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { freeName } from '../../basics/lookup'
import { folded, quoted } from '../../basics/text/words'
import type { KeptCreature } from '../../records/creatures'
import { Creature, MOST_COMBATANTS, type Combatant } from '../../records/encounters'
import { findCreature, statsOf } from '../creatures/bestiary'
import { seaSpeed } from '../creatures/stats'
import { everyone, findCombatant, named, nameOf, requireShip, shipOf, type Fight, type Play } from '../encounters/fight'
import { encounterRule } from '../encounters/order-rule'
import { isOurs } from '../encounters/standing'
import { muster } from './enter'
import { termFields, type CombatantTerms } from './terms'

/** "Bandit 1" to "Bandit 8". More of them carry on from the highest number, and one alone has no number. */
function numberedNames(play: Play, called: string, count: number): string[] {
  const stem = called.slice(0, LIMITS.nameLength - 16)
  const numbers = named(play).flatMap((other) => {
    const [, before, number = '1'] = /^(.*?)(?: (\d{1,6}))?$/.exec(other.name)!
    return folded(before!) === folded(stem) ? [Number(number)] : []
  })
  if (count === 1 && numbers.length === 0) return [freeName(named(play), called)]
  return Array.from({ length: count }, (_, index) => `${stem} ${Math.max(0, ...numbers) + index + 1}`)
}

/** One that cannot swim or fly stands on the first ship of its side, if there is one. */
export function usualDeck(
  fight: Fight,
  { speeds }: Pick<Creature, 'speeds'>,
  side: Combatant['side'],
): Combatant | undefined {
  if (speeds.swim || speeds.fly) return undefined
  const ships = everyone(fight).filter((one) => shipOf(fight, one))
  return ships.find((one) => one.side === side) ?? ships.find((one) => isOurs(one) && isOurs({ side }))
}

interface Placing {
  count: number
  called?: string
  deck: Combatant | undefined
  terms: CombatantTerms
}

/** Returns who came, for the log. */
export function bringCreatures(
  play: Play,
  creature: KeptCreature,
  { count, called = creature.name, deck, terms }: Placing,
): string {
  const stats = statsOf(creature)
  const place = deck ? { kind: 'character', aboardId: deck.id } : { kind: 'monster' }
  const names = numberedNames(play, called, count)
  for (const one of names) {
    const body = Creature.parse({ ...stats, ...place, name: one, species: stats.name })
    muster(play, body, 'enemy', deck ? terms : { ...terms, speed: terms.speed ?? seaSpeed(stats) })
  }
  const who = count === 1 ? quoted(names[0]!) : `${count} × ${quoted(called)}`
  return deck ? `${who} (aboard ${nameOf(play, deck)})` : who
}

export const addCreatures = encounterRule(
  {
    creature: reference.describe('A creature of the bestiary.'),
    count: z.int().min(1).max(MOST_COMBATANTS).default(1).describe('How many. Several are numbered, as "Bandit 1".'),
    name: name.optional().describe('What to call them here. By default it is the name in the bestiary.'),
    aboard: reference
      .nullish()
      .describe(
        'The ship that they are on, or null for the water. By default those that cannot swim or fly are on the first ship of their side.',
      ),
    ...termFields,
  },
  (play, { creature, count, name: called, aboard, ...terms }) => {
    const found = findCreature(play.state, play.rules, creature)
    const side = terms.side ?? 'enemy'
    const deck =
      aboard === undefined ? usualDeck(play, found, side) : aboard === null ? undefined : findCombatant(play, aboard)
    if (deck) requireShip(play, deck, 'have anyone aboard')
    const who = bringCreatures(play, found, { count, called, deck, terms })
    return `Added ${who} to the encounter ${quoted(play.encounter.name)}.`
  },
)

import * as z from 'zod'
import { count, name, oneOf, positiveCount, reference } from '../../basics/fields'
import { freeName } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { quoted } from '../../basics/text/words'
import { assignGiven, described } from '../../engine/rule'
import { EXITS, type Combatant } from '../../records/encounters'
import { setHands } from '../../ships/crew/hands'
import { findPerson } from '../../ships/crew/people'
import { fleetOf } from '../../ships/fleets/fleets'
import { requireAfloat } from '../../ships/ship/damage'
import { findShip } from '../../ships/ship/ships'
import { listedName, byDeck } from '../creatures/by-deck'
import { creatureOf, everyone, findCombatant, named, nameOf, requireShip, shipOf, type Play } from '../encounters/fight'
import { encounterRule } from '../encounters/order-rule'
import { flagshipOf, isOurs, isVessel } from '../encounters/standing'
import { hasHadEnough } from '../encounters/verdict'
import { discard } from '../turns/roster'
import { passTurn } from '../turns/turn'
import { addCreatures } from './add-creatures'
import { newCreature } from './begin'
import { bringCrew } from './crews'
import { muster } from './enter'
import { buildStranger, strangerFields } from './strangers'
import {
  creatureFields,
  withDexterity,
  takeCreatureTerms,
  takeTerms,
  termFields,
  usualNerve,
  type CombatantTerms,
} from './terms'

const joinedWords = (play: Play, one: Combatant): string =>
  `Added ${quoted(nameOf(play, one))} to the encounter ${quoted(play.encounter.name)}.`

const crewField = {
  withCrew: z
    .boolean()
    .optional()
    .describe(
      "Whether a random ship brings a captain and fighters from the bestiary. By default she does, unless she is on the party's side.",
    ),
}

export const addOwnShip = encounterRule(
  { ship: reference.describe('A ship of the campaign.'), ...crewField, ...termFields },
  (play, { ship: which, withCrew, ...terms }) => {
    const ship = findShip(play.state, which)
    requireAfloat(ship)
    if (everyone(play).some(({ body }) => body.kind === 'ship' && body.shipId === ship.id))
      refuse(`${ship.name} is in ${play.encounter.name} already.`)
    const one = muster(play, { kind: 'ship', shipId: ship.id }, fleetOf(play.state, ship)?.side ?? 'party', terms)
    if (withCrew ?? !isOurs(one)) bringCrew(play, one)
    return joinedWords(play, one)
  },
)

export const addStranger = encounterRule({ ...strangerFields, ...crewField, ...termFields }, (play, command) => {
  const { ship, chest } = buildStranger(play, command)
  ship.name = freeName(named(play), ship.name)
  const one = muster(play, { kind: 'stranger', ship, chest }, 'enemy', command)
  if (command.withCrew ?? !isOurs(one)) bringCrew(play, one)
  return joinedWords(play, one)
})

export const addMonster = encounterRule(
  {
    ...termFields,
    ...creatureFields,
    name,
    hp: positiveCount.describe('Its maximum HP.'),
    speed: count.describe('Its swimming speed, in feet a round.'),
  },
  (play, command) => {
    const one = muster(
      play,
      {
        ...withDexterity(newCreature('monster', freeName(named(play), command.name)), command.dexterity),
        size: command.size ?? 'Large',
      },
      'enemy',
      command,
    )
    takeCreatureTerms(play, one, { ...command, name: undefined })
    return joinedWords(play, one)
  },
)

/** One of the campaign's people, or just a name. They stand on the party's first ship unless told. */
const addCharacter = encounterRule(
  {
    ...termFields,
    ...creatureFields,
    person: reference.optional().describe('A person of the campaign. Give this or `name`.'),
  },
  (play, command) => {
    const person = command.person === undefined ? undefined : findPerson(play.state, command.person)
    if (person && everyone(play).some((other) => creatureOf(other)?.personId === person.id))
      refuse(`${person.name} is in ${play.encounter.name} already.`)
    const called = command.name ?? person?.name ?? refuse('Give a name, or choose a person of the campaign.')
    const body = newCreature('character', freeName(named(play), called), person)
    const one = muster(play, withDexterity(body, command.dexterity), 'party', command)
    const flagship = flagshipOf(play)
    const aboard = command.aboard === undefined && flagship && shipOf(play, flagship) ? flagship.id : command.aboard
    takeCreatureTerms(play, one, { ...command, name: undefined, aboard })
    return joinedWords(play, one)
  },
)

/** One who changes sides gives up at that side's usual HP, and one sent back into the fight does not give up again at once. */
function steadyNerve(play: Play, one: Combatant, side: CombatantTerms['side'], isSentBack: boolean): void {
  if (side && isOurs({ side }) !== isOurs(one) && isVessel(one))
    Object.assign(one, { yieldsAt: usualNerve({ side }), yieldsWhenBoarded: false })
  if (isSentBack && hasHadEnough(play, one)) Object.assign(one, { yieldsAt: 0, yieldsWhenBoarded: false })
}

/** What happened at the table outranks the rules. */
const set = encounterRule(
  {
    who: reference.describe('The ship or creature to change.'),
    ...termFields,
    ...creatureFields,
    exit: oneOf(EXITS)
      .nullish()
      .describe('`struck` if it has surrendered, or `escaped`. Null puts it back in the fight.'),
    aground: z.boolean().optional().describe('Whether she is aground.'),
    hands: count.optional().describe('How many sailors she has.'),
  },
  (play, command) => {
    const one = findCombatant(play, command.who)
    takeCreatureTerms(play, one, command)
    steadyNerve(play, one, command.side, one.exit !== null && command.exit === null)
    takeTerms(play, one, command)
    assignGiven(one, { exit: command.exit })
    if (command.aground !== undefined) one.aground = command.aground ? 'stuck' : one.aground && 'off'
    if (command.hands !== undefined) setHands(requireShip(play, one, 'have sailors'), command.hands)
    const isMoved = [command.x, command.y, command.distance].some((given) => given !== undefined)
    const exit = command.exit && { struck: 'has surrendered', escaped: 'has escaped' }[command.exit]
    return exit ? `${nameOf(play, one)} ${exit}.` : `${isMoved ? 'Placed' : 'Changed'} ${nameOf(play, one)}.`
  },
)

const remove = encounterRule(
  {
    who: reference.describe(
      'The ship or creature to remove. Creatures from the bestiary leave with their own side’s ship.',
    ),
    group: z.boolean().default(false).describe('Also removes the others of its kind, on its side and its deck.'),
  },
  (play, command) => {
    const one = findCombatant(play, command.who)
    const group = command.group ? byDeck(everyone(play)).find((some) => some.some(({ id }) => id === one.id))! : [one]
    const summary = `Removed ${quoted(listedName(play, group))} from the encounter ${quoted(play.encounter.name)}.`
    const crew = everyone(play).filter(
      (other) => creatureOf(other)?.species && creatureOf(other)!.aboardId === one.id && other.side === one.side,
    )
    for (const gone of [...crew, ...group]) {
      if (play.encounter.turnId === gone.id) passTurn(play)
      if (Object.hasOwn(play.encounter.combatants, gone.id)) discard(play, gone)
    }
    return summary
  },
)

export const musterCommands = {
  'encounter.ship': described('Adds a ship of the campaign to an encounter.', addOwnShip),
  'encounter.stranger': described(
    'Adds a one-off ship, which exists only in this encounter unless she is captured or kept.',
    addStranger,
  ),
  'encounter.creature': described(
    "Adds creatures from the bestiary to an encounter, on the enemy's side unless told.",
    addCreatures,
  ),
  'encounter.monster': described('Adds a sea monster to an encounter.', addMonster),
  'encounter.character': described(
    "Adds a character to an encounter. Player characters aboard the campaign's ships join by themselves when it begins.",
    addCharacter,
  ),
  'encounter.set': described('Changes a ship or creature in an encounter directly, whatever the rules say.', set),
  'encounter.remove': described('Removes a ship or creature from an encounter.', remove),
}

import { count, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { counted, listed } from '../../basics/text/words'
import { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { takeHands } from '../../ships/crew/hands'
import { berthPerson } from '../../ships/crew/people'
import { peopleAboard } from '../../ships/crew/skills'
import { joinHands, requireAboard } from '../../ships/crew/transfer'
import { isWrecked } from '../../ships/ship/damage'
import {
  combatant,
  creatureOf,
  everyone,
  findCombatant,
  requireShip,
  shipOf,
  type Fight,
  type Play,
} from '../encounters/fight'
import { encounterRule, findTarget } from '../encounters/order-rule'
import { rangeBetween } from '../encounters/ranges'
import { absentObjection, isFighting, isOurs } from '../encounters/standing'
import { movingHands } from './reckoning'

/** A wreck that is going down, or has, with anyone still aboard or in the water. */
export function hasSurvivors(fight: Fight, one: Combatant): boolean {
  const ship = shipOf(fight, one)
  if (!ship || ship.archived || !isWrecked(ship)) return false
  return ship.crew.hands + ship.crew.passengers + ship.prisoners + peopleAboard(fight.state, ship).length > 0
}

/** The ships that can still take people aboard: the campaign's first, and then the nearest. */
export function rescuersOf(fight: Fight, one: Combatant): Combatant[] {
  const rank = (other: Combatant): number => Number(other.body.kind !== 'ship')
  return everyone(fight)
    .filter((other) => other.id !== one.id && shipOf(fight, other) && isFighting(fight, other))
    .sort((a, b) => rank(a) - rank(b) || rangeBetween(fight, one, a) - rangeBetween(fight, one, b))
}

function lotOf(one: Combatant, rescuer: Combatant): 'crew' | 'prisoners' | 'passengers' {
  if (one.side === 'neutral' || rescuer.side === 'neutral') return 'passengers'
  return isOurs(one) === isOurs(rescuer) ? 'crew' : 'prisoners'
}

/** A named person joins the rescuer only if she is a ship of the campaign and is not an enemy. Returns their names. */
function takeOffPeople(play: Play, one: Combatant, rescuer: Combatant): string[] {
  const [wreck, ship] = [shipOf(play, one)!, shipOf(play, rescuer)!]
  for (const other of everyone(play))
    if (creatureOf(other)?.aboardId === one.id) creatureOf(combatant(play, other.id))!.aboardId = rescuer.id
  const people = peopleAboard(play.state, wreck)
  const berth = rescuer.body.kind === 'ship' && lotOf(one, rescuer) !== 'prisoners' ? ship : null
  for (const { id } of people) berthPerson(play.state, play.state.people[id]!, berth, [])
  return people.map(({ name }) => name)
}

/** Her prisoners stay prisoners if her own side saves them, and are otherwise set free. Returns the words for it. */
function takeOffOthers(wreck: Ship, ship: Ship, passengers: number, isSameSide: boolean): string[] {
  const { prisoners } = wreck
  wreck.crew.passengers -= passengers
  wreck.crew.rowingPassengers = Math.min(wreck.crew.rowingPassengers, wreck.crew.passengers)
  wreck.prisoners = 0
  ship.crew.passengers += passengers + (isSameSide ? 0 : prisoners)
  if (isSameSide) ship.prisoners += prisoners
  return [
    ...(passengers > 0 ? [counted(passengers, 'passenger')] : []),
    ...(prisoners > 0 ? [counted(prisoners, isSameSide ? 'prisoner' : 'freed prisoner')] : []),
  ]
}

/** Her own side's sailors join the rescuer's crew. An enemy's are prisoners, and a neutral's passengers. */
export const rescue = encounterRule(
  {
    who: reference.describe('The wreck.'),
    by: reference
      .optional()
      .describe(
        'The rescuer. By default it is the nearest ship that is still in the fight, and ships of the campaign come first.',
      ),
    hands: count.optional().describe('How many sailors are rescued. The default is all.'),
    passengers: count.optional().describe('How many passengers are rescued. The default is all.'),
  },
  (play, command) => {
    const one = findCombatant(play, command.who)
    const wreck = requireShip(play, one, 'be abandoned')
    const chosen =
      command.by ?? rescuersOf(play, one)[0]?.id ?? refuse(`No ship is left to rescue ${wreck.name}'s people.`)
    const rescuer = findTarget(play, one, chosen)
    const ship = requireShip(play, rescuer, 'take anyone aboard')
    play.table.heed(!isWrecked(wreck) && `${wreck.name} is not a wreck.`)
    play.table.heed(absentObjection(play, rescuer))
    const hands = command.hands ?? wreck.crew.hands
    const passengers = command.passengers ?? wreck.crew.passengers
    requireAboard(wreck, 'sailor', hands)
    requireAboard(wreck, 'passenger', passengers)
    const saved = [...takeOffPeople(play, one, rescuer), ...(hands > 0 ? [counted(hands, 'sailor')] : [])]
    const lot = lotOf(one, rescuer)
    const others = takeOffOthers(wreck, ship, passengers, lot === 'crew')
    if (saved.length + others.length === 0) refuse(`There is nobody to rescue from ${wreck.name}.`)
    movingHands(play, [one, rescuer], () => {
      if (lot === 'crew') return joinHands(wreck, ship, hands)
      takeHands(wreck, hands)
      if (lot === 'prisoners') ship.prisoners += hands
      else ship.crew.passengers += hands
    })
    const groups = [...(saved.length > 0 ? [`${listed(saved)}, as ${lot}`] : []), ...others]
    const told = `${groups.join(', and ')}.`
    one.sequels.push(`${ship.name} rescued ${told}`)
    return `${ship.name} rescued people from ${wreck.name}: ${told}`
  },
)

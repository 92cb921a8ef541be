import { plain } from '../../basics/lookup'
import { feet } from '../../basics/text/measures'
import { counted } from '../../basics/text/words'
import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { isOn } from '../../rulebooks/rules'
import { setFate } from '../../ships/ship/damage'
import { hasCrashed } from '../../ships/ship/falling'
import { combatant, everyone, shipOf, type Fight, type Play } from './fight'

const DEEPEST_FEET = 36_000

/** Only the velocity style counts the rounds until a wreck goes under. */
export function isGoingUnder({ encounter, rules }: Fight, ship: Ship | null): boolean {
  return ship?.fate === 'sinking' && encounter.style === 'velocity' && isOn(rules, 'velocity-fights')
}

function roundsLeft(play: Play, ship: Ship): number {
  if (ship.sinksIn !== null) return ship.sinksIn
  const dice = play.rules.encounters.sinking.rounds
  ship.sinksIn = Math.max(1, play.table.roll({ name: 'sinking', dice, purpose: 'Sinking', isQuiet: true }))
  play.table.note(
    `${ship.name} is sinking, and goes under in ${counted(ship.sinksIn, 'round')} (${dice}). Her decks are difficult terrain. People aboard make a Dexterity save each turn (the GM sets the DC). On a failure they are hit, knocked down or swept overboard.`,
  )
  return ship.sinksIn
}

/** After each command in a fight: a ship that has crashed or is sinking stops, and a sinking ship's rounds are rolled. */
export function stopWrecks(play: Play): void {
  const seen: Fight = { ...play, state: plain(play.state) }
  for (const one of everyone(play)) {
    const ship = shipOf(seen, one)
    if (!ship || (ship.fate !== 'sinking' && !hasCrashed(ship)) || ship.archived || one.isWaiting) continue
    const wreck = combatant(play, one.id)
    wreck.velocity = 0
    if (isGoingUnder(play, ship)) roundsLeft(play, shipOf(play, wreck)!)
  }
}

/** Counts down her sinking at the end of her turn. */
export function founder(play: Play, one: Combatant, ship: Ship): void {
  const { depth } = play.encounter
  if (ship.fate !== 'lost') one.sunk = null
  if (one.sunk !== null) {
    one.sunk = Math.min(depth ?? DEEPEST_FEET, one.sunk + play.rules.encounters.sinking.feet)
    if (one.sunk === depth) play.table.note(`${ship.name} lies on the bottom, ${feet(depth)} down.`)
  } else if (isGoingUnder(play, ship)) {
    ship.sinksIn = Math.max(0, roundsLeft(play, ship) - 1)
    if (ship.sinksIn > 0) return
    setFate(ship, 'lost')
    one.sunk = 0
    play.table.note(`${ship.name} goes under.`)
  }
}

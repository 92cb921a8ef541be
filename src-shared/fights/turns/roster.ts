import type { Edge } from '../../basics/dice/roll'
import { plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { signed } from '../../basics/text/words'
import { Combatant, MOST_COMBATANTS } from '../../records/encounters'
import { newId } from '../../records/state'
import { crewRoll } from '../../ships/crew/quality'
import { hpLost } from '../../ships/ship/damage'
import { dropEffects } from '../encounters/effects'
import { combatant, creatureOf, everyone, nameOf, shipOf, type Play } from '../encounters/fight'
import { letGo } from '../encounters/lashings'
import { isOurs } from '../encounters/standing'
import { creatureInitiative } from '../creatures/stats'
import { shipModifier } from '../../ships/ship/abilities'
import { inTurnOrder, isLike } from './groups'

const WithoutBody = Combatant.omit({ body: true })

function rollInitiative(play: Play, one: Combatant): number {
  const ship = shipOf(play, one)
  if (ship && play.encounter.style === 'velocity') return play.rules.encounters.velocity.initiative
  const creature = creatureOf(one)
  let modifier = creature ? creatureInitiative(creature) : 0
  let edge: Edge | undefined
  if (ship) {
    const quality = crewRoll(ship, play.rules)
    // A score of 0 has no modifier of its own; a score of 1 is the nearest.
    modifier = (shipModifier(ship, 'dex') ?? -5) + quality.score
    edge = quality.edge
  }
  const shown = play.table.roll({ name: 'initiative', dice: '1d20', purpose: 'Initiative', edge, isQuiet: true })
  play.table.note(
    `${nameOf(play, one)}'s initiative: ${shown} ${signed(modifier)}${edge ? `, with ${edge},` : ''} is ${shown + modifier}.`,
  )
  return shown + modifier
}

/** Highest first; on a tie the party's side, and then whoever came first. Like creatures share a roll, and stay together. */
export function takePlace(play: Play, one: Combatant, given?: number): void {
  const order = inTurnOrder(play).filter(({ id }) => id !== one.id)
  const initiative = given ?? order.find((other) => isLike(one, other))?.initiative ?? rollInitiative(play, one)
  one.initiative = initiative
  const like = order.findLastIndex((other) => isLike(one, other) && other.initiative === initiative)
  const later = order.findIndex(
    (other) => other.initiative! < initiative || (other.initiative === initiative && isOurs(one) && !isOurs(other)),
  )
  const place = like >= 0 ? like + 1 : later >= 0 ? later : order.length
  play.encounter.order = order.map(({ id }) => id).toSpliced(place, 0, one.id)
}

/** Records her damage and sailors now, so that the aftermath can show her losses. */
export function takeStock(play: Play, one: Combatant): void {
  const ship = shipOf(play, one)
  if (ship) one.before = { hpLost: hpLost(ship), hands: ship.crew.hands }
}

export function enlist(play: Play, body: Combatant['body'], side: Combatant['side']): Combatant {
  if (Object.keys(play.encounter.combatants).length >= MOST_COMBATANTS)
    refuse(`An encounter holds at most ${MOST_COMBATANTS} ships and creatures.`)
  const id = newId(play.state, 'combatant')
  play.encounter.combatants[id] = { ...WithoutBody.parse({ id, side }), body }
  return combatant(play, id)
}

/** The caller passes the turn on first, if it has it. */
export function discard(play: Play, { id }: Combatant): void {
  const { encounter } = play
  const gone = combatant(play, id)
  letGo(play, gone)
  for (const other of everyone(play)) {
    if (other.underId === id) combatant(play, other.id).underId = null
    if (other.captorId === id) combatant(play, other.id).captorId = null
    if (creatureOf(other)?.aboardId !== id) continue
    const swimmer = combatant(play, other.id)
    Object.assign(creatureOf(swimmer)!, { aboardId: null, square: null })
    Object.assign(swimmer, { x: gone.x, y: gone.y })
  }
  dropEffects(play, ({ onId, until }) => onId === id || until?.id === id)
  if (encounter.order.includes(id)) encounter.order = plain(encounter.order).filter((other) => other !== id)
  if (encounter.turnId === id) encounter.turnId = encounter.order[0] ?? null
  delete encounter.combatants[id]
}

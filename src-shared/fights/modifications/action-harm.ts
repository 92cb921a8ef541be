import { feet } from '../../basics/text/measures'
import { counted, figure, folded, listed, signed } from '../../basics/text/words'
import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { loseHands } from '../../ships/crew/hands'
import { crewMorale, crewRoll } from '../../ships/crew/quality'
import type { ShipAction } from '../../ships/modifications/ship-actions'
import { ABILITY_NAMES } from '../../ships/ship/abilities'
import { rollCheck } from '../../engine/check'
import { addEffect } from '../encounters/effects'
import { creatureOf, nameOf, shipOf, vesselOf, type Play } from '../encounters/fight'
import { ahead } from '../encounters/geometry'
import { fallWords, hurt } from '../encounters/harm'
import { bearingBetween } from '../encounters/ranges'
import { passesSave } from './saves'

const afterSave = ({ save }: ShipAction, rolled: number, isSaved: boolean): number =>
  !isSaved ? rolled : save?.halves ? Math.floor(rolled / 2) : 0

/** An area catches as many sailors as special shot does, and each saves alone. Returns how many fell. */
function catchSailors(play: Play, ship: Ship, action: ShipAction, rolled: number): number {
  const { hp, near } = play.rules.encounters.gunnery.hands
  const quietly = (name: string, dice: string): number =>
    play.table.roll({ name, dice, purpose: `${ship.name}'s sailors`, isQuiet: true })
  const inArea = quietly('near', near)
  const caught = Math.min(ship.crew.hands, inArea)
  if (caught <= 0) return 0
  play.table.note(`Sailors in the area on ${ship.name}: ${near} gave ${inArea}.`)
  const { save } = action
  const bonus = crewMorale(ship, play.rules)
  const dice = save ? Array.from({ length: caught }, () => quietly('sailors', '1d20')) : []
  const saved = save ? dice.filter((die) => die + bonus >= save.dc).length : 0
  if (save) {
    play.table.note(
      `Their saves against DC ${save.dc}, at ${signed(bonus)}: 1d20 showed ${listed(dice.map(String))}, so ${saved} saved.`,
    )
  }
  const falls = (isSaved: boolean): boolean => afterSave(action, rolled, isSaved) >= hp
  const fallen = (falls(true) ? saved : 0) + (falls(false) ? caught - saved : 0)
  play.table.note(
    `It caught ${counted(caught, 'sailor')} on ${ship.name}, and ${fallen} fell. A sailor falls at ${figure(hp)} damage.`,
  )
  return loseHands(ship, fallen, play.rules)
}

/** A ship feels no fear, so her crew makes one save for all. */
function isCrewFrightened(play: Play, ship: Ship, { save }: ShipAction): boolean {
  if (!save) return true
  const { score: modifier, edge } = crewRoll(ship, play.rules)
  const purpose = `The ${ABILITY_NAMES[save.ability]} save of ${ship.name}'s crew`
  return !rollCheck(play.table, { name: 'crew', purpose, modifier, edge, dc: save.dc }).success
}

/** What an action does to one ship or creature that it catches. Returns a sentence for the log. */
export function suffer(play: Play, user: Combatant, action: ShipAction, victim: Combatant, rolled: number): string {
  const { save, damage, pushFeet, frightenedRounds: rounds, area } = action
  const [ship, creature] = [shipOf(play, victim), creatureOf(victim)]
  const isSaved = save !== null && (!ship || damage !== null) && passesSave(play, victim, save)
  const results: string[] = []
  if (damage) {
    const taken = hurt(play, victim, null, { amount: afterSave(action, rolled, isSaved), type: damage.damageType })
    if (taken > 0) results.push(`took ${figure(taken)} damage`)
    const fallen = ship && area !== 'target' ? catchSailors(play, ship, action, rolled) : 0
    if (fallen > 0) results.push(`lost ${counted(fallen, 'sailor')}`)
  }
  if (pushFeet && creature && !isSaved) {
    // A place on a deck is the GM's to change.
    if (vesselOf(play, victim).id === victim.id)
      Object.assign(victim, ahead(victim, bearingBetween(play, user, victim), pushFeet))
    results.push(`was pushed ${feet(pushFeet)}`)
  }
  const isFearless = creature?.conditionImmunities.some((condition) => folded(condition) === 'frightened')
  if (rounds && (ship ? isCrewFrightened(play, ship, action) : !isSaved && !isFearless)) {
    addEffect(play, { kind: 'frightened', onId: victim.id, rounds, until: { id: user.id, at: 'start' } })
    results.push(ship ? 'has a frightened crew' : 'is frightened')
  }
  const plainly = save && !isSaved && !damage && !rounds ? 'failed the save' : 'was not harmed'
  return `${nameOf(play, victim)} ${listed(results) || plainly}`.replace(/\.?$/, '.') + fallWords(play, victim)
}

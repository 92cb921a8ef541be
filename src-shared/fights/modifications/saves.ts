import type { Ability } from '../../records/designs'
import type { Combatant } from '../../records/encounters'
import { ABILITY_NAMES, shipModifier } from '../../ships/ship/abilities'
import { creatureSave } from '../creatures/stats'
import { spendTerror } from '../encounters/effects'
import { creatureOf, nameOf, shipOf, type Play } from '../encounters/fight'
import { struckOf } from '../encounters/harm'
import { saves } from '../encounters/rolls'

/** A ship's or a creature's saving throw against a modification. */
export function passesSave(play: Play, one: Combatant, { ability, dc }: { ability: Ability; dc: number }): boolean {
  const ship = shipOf(play, one)
  const modifier = ship ? shipModifier(ship, ability) : creatureSave(creatureOf(one)!, ability)
  const why = ability === 'dex' ? struckOf(play, one).saveReasons : spendTerror(play, one)
  const purpose = `${nameOf(play, one)}'s ${ABILITY_NAMES[ability]} save`
  return saves(play.table, modifier, { name: 'save', purpose, dc, why })
}

import { figure } from '../../basics/text/words'
import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { ROUNDS_IN } from '../../ships/modifications/durations'
import { regainHp } from '../../ships/modifications/regain'
import { recharge } from '../../ships/modifications/ship-actions'
import { effectsOf, isTargeted, partsOf } from '../../ships/ship/parts'
import { combatant, everyone, shipOf, vesselOf, type Fight, type Play } from '../encounters/fight'
import { works } from '../encounters/fitness'

const SHORT_WAIT = 10 * ROUNDS_IN.minute

/** The modification that gives a ranged attack disadvantage against a ship or anyone aboard her, if one does. */
export function shieldAgainst(fight: Fight, attacker: Combatant, target: Combatant): string | undefined {
  const deck = vesselOf(fight, target)
  const ship = shipOf(fight, deck)
  if (!ship || vesselOf(fight, attacker).id === deck.id) return undefined
  return effectsOf(ship, 'shield').find(({ target: on, weaponId }) =>
    partsOf(ship).some((part) => isTargeted(part, on, weaponId) && works(ship, part)),
  )?.cause
}

/** As her turn starts, a round has passed for her recharges and for the HP that she regains. */
export function recoverInFight({ encounter, table }: Play, ship: Ship): void {
  if (ship.fittings.length === 0) return
  for (const { name } of recharge(ship, 1)) table.note(`${ship.name}'s ${name} is ready again.`)
  const passed = encounter.round - 1
  const hp = regainHp(ship, ({ every }) => Number(passed > 0 && passed % ROUNDS_IN[every] === 0))
  if (hp > 0) table.note(`${ship.name} regained ${figure(hp)} HP.`)
}

/** The clock of rounds stops with the fight, so a wait of a few minutes is over. */
export function rechargeAfterFight(play: Play): void {
  for (const { id } of everyone(play)) {
    const ship = shipOf(play, combatant(play, id))
    if (!ship) continue
    for (const [action, wait] of Object.entries(ship.recharging)) if (wait <= SHORT_WAIT) delete ship.recharging[action]
  }
}

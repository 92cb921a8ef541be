import { figure } from '../../basics/text/words'
import type { Ship } from '../../records/ships'
import { ROUNDS_IN } from '../../ships/modifications/durations'
import { regainHp } from '../../ships/modifications/regain'
import { recharge } from '../../ships/modifications/ship-actions'
import type { Day, Tally } from '../day'

const REGAINED: Tally = (hp) => `She regained ${figure(hp)} HP by herself.`

/** A day's regaining and recharging. It comes before repairs, so that she does not pay for what is free. */
export function recoverForADay(ship: Ship, day: Day): void {
  const hp = regainHp(ship, ({ every }) => ROUNDS_IN.day / ROUNDS_IN[every])
  if (hp > 0) day.count(ship, REGAINED, hp)
  for (const { name } of recharge(ship, ROUNDS_IN.day)) day.report(ship, `${name} is ready again.`, 'good')
}

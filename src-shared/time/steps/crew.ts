import { counted } from '../../basics/text/words'
import type { Ship } from '../../records/ships'
import { isOn, type Rules } from '../../rulebooks/rules'
import { isAway, managementOf } from '../../ships/crew/managed'
import { checkMutiny, endMutiny } from '../../ships/crew/mutiny'
import { promptGm } from '../../ships/crew/prompts'
import { shiftScore, toldName } from '../../ships/crew/quality'
import { portOf } from '../../ships/ports/ports'
import type { Day, Tally } from '../day'

const LEAVE: Tally = (total) => `Shore leave raised the crew's quality by ${total}.`
const UNREST: Tally = (total, days) =>
  `The crew was restless for ${counted(days, 'day')}${total > 0 ? `, and their quality fell by ${total}` : ', but stayed under control'}.`

/** At dawn, so that an effect gained during a day holds for that many more. */
export function ageEffects({ crew }: Ship): void {
  for (const effect of crew.effects) if (typeof effect.lasts === 'number' && effect.lasts > 0) effect.lasts--
}

export function endEffects(ship: Ship, day: Day): void {
  if (ship.crew.effects.length === 0) return
  ship.crew.effects = ship.crew.effects.filter((effect) => {
    const { lasts } = effect
    const isOver = lasts === 0 || (lasts === 'until-port' && portOf(day.state, ship) !== null)
    if (isOver) day.report(ship, `${toldName(effect)} is over.`)
    return !isOver
  })
}

/** Goes by the lasting score, or a crew would come out of a plague better than it went in. Returns the gain. */
function shoreLeave(ship: Ship, rules: Rules): number {
  const { upTo, gain } = rules.crew.shoreLeave
  return ship.crew.quality <= upTo && isOn(rules, 'quality') ? shiftScore(ship, 'quality', gain, rules) : 0
}

export function giveShoreLeave(ship: Ship, day: Day): void {
  const { rules } = day.table
  const { crew } = ship
  if (crew.hands === 0 || isAway(ship, rules)) return
  const isInPort = portOf(day.state, ship) !== null
  if (isInPort && crew.isDueLeave && !managementOf(ship, rules)) promptGm(ship, 'shore-leave', rules)
  crew.isDueLeave = !isInPort
  // A beached ship's crew is ashore, which rests them too.
  const gain = isInPort || ship.fate === 'beached' ? shoreLeave(ship, rules) : 0
  if (gain > 0) day.count(ship, LEAVE, gain)
}

export function holdTheCrew(ship: Ship, day: Day): void {
  const check = checkMutiny(day.state, ship, day.table)
  if (!check) return
  if (check.result !== 'held') day.aloud.note(`Unrest aboard ${ship.name}. ${check.working}`)
  if (check.result !== 'mutiny') return day.count(ship, UNREST, check.loss)
  day.alarm(ship, 'The crew has mutinied.', {
    label: 'End the mutiny now, and continue',
    apply: () => endMutiny(ship, day.aloud),
  })
}

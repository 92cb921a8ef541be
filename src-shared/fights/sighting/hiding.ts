import { refuse } from '../../basics/refusal'
import { feet } from '../../basics/text/measures'
import { Combatant } from '../../records/encounters'
import { nameOf, shipOf, type Play } from '../encounters/fight'
import { mayAct, orderRule } from '../encounters/order-rule'
import { bearingBetween, rangeBetween } from '../encounters/ranges'
import { flagshipOf, isOurs } from '../encounters/standing'
import { offersCover } from '../encounters/surroundings'
import { compassWords } from '../encounters/words'
import { setWaiting } from '../prepare/place'
import { takePlace } from '../turns/roster'
import { slipBy } from './watch'

export const hideOrder = orderRule({}, (play, one) => {
  mayAct(play, one)
  play.table.heed(
    shipOf(play, one) && !offersCover(play) && 'There is nowhere to hide on an open sea in clear weather.',
  )
  return `${nameOf(play, one)} ${slipBy(play, one) ? 'is hidden' : 'tried to hide, and was seen'}.`
})

export function bringIn(play: Play, one: Combatant): void {
  setWaiting(play, one, false)
  if (play.encounter.stage === 'fight') takePlace(play, one)
}

/** One who was waiting comes in sight, and may not be noticed at once. */
export const arriveOrder = orderRule({}, (play, one) => {
  const name = nameOf(play, one)
  if (!one.isWaiting) refuse(`${name} is here already.`)
  const flagship = flagshipOf(play)
  bringIn(play, one)
  const where =
    flagship &&
    ` ${feet(rangeBetween(play, flagship, one))} to the ${compassWords(bearingBetween(play, flagship, one))}`
  return `${name} appeared${where ?? ''}${!isOurs(one) && (one.hidden !== null || (offersCover(play) && slipBy(play, one))) ? ', unnoticed' : ''}.`
})

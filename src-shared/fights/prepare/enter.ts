import { turned } from '../../basics/compass'
import { isUnderWay, type Combatant } from '../../records/encounters'
import { everyone, shipOf, type Play } from '../encounters/fight'
import { ahead, bearing } from '../encounters/geometry'
import { bandEdges } from '../encounters/ranges'
import { flagshipOf, isOurs, isVessel } from '../encounters/standing'
import { enlist } from '../turns/roster'
import { joinBattle } from './begin'
import { takeTerms, usualNerve, type CombatantTerms } from './terms'

const STATION_FEET = 150

/** By default each side's ships lie side by side. The other side starts some way ahead, and heads for the party. */
function takeStation(play: Play, one: Combatant): void {
  const flagship = flagshipOf(play)
  if (!flagship || flagship.id === one.id) return
  const place = everyone(play).filter((other) => isVessel(other) && isOurs(other) === isOurs(one)).length - 1
  const isWithFlag = isOurs(one) === isOurs(flagship)
  const line = isWithFlag ? flagship : ahead(flagship, flagship.heading, bandEdges(play.rules)[1]!)
  Object.assign(one, ahead(line, flagship.heading + (place % 2 ? 90 : -90), STATION_FEET * Math.ceil(place / 2)))
  one.heading = isWithFlag ? flagship.heading : Math.round(turned(bearing(one, flagship))) % 360
}

export function muster(
  play: Play,
  body: Combatant['body'],
  usualSide: Combatant['side'],
  terms: CombatantTerms,
): Combatant {
  const one = enlist(play, body, terms.side ?? usualSide)
  if (isVessel(one)) {
    takeStation(play, one)
    Object.assign(one, { intent: one.side === 'neutral' ? 'hold' : 'attack', yieldsAt: usualNerve(one) })
  }
  takeTerms(play, one, shipOf(play, one) ? { ...terms, velocity: terms.velocity ?? null } : terms)
  if (isUnderWay(play.encounter)) for (const aboard of joinBattle(play, one)) takeTerms(play, aboard, {})
  return one
}

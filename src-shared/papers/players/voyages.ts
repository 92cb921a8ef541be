import { active } from '../../basics/lookup'
import type { State } from '../../records/state'
import { Leg, SailedDay, Voyage, type Place } from '../../records/voyages'
import { isKnownName, toldText } from '../../sea/voyages/known-names'
import { legsBehind } from '../../sea/voyages/route'
import { shipWords } from '../../sea/voyages/words'
import { copying } from './copy'
import { canTell, ifKnown, type Known } from './known'

const copyVoyage = copying(Voyage, ['id', 'stage', 'days'])
const copyLeg = copying(Leg, ['miles', 'heading'])
const copyDay = copying(SailedDay, ['day', 'weather', 'miles'])

function placeOf(known: Known, { name, portId, at }: Place, isNameKnown: boolean): Place {
  return { name: portId === null && isNameKnown ? name : '', portId: ifKnown(known, portId), at }
}

function dayOf(state: State, known: Known, day: SailedDay): SailedDay {
  const lines = day.lines
    .filter((line) => (line.shipId === null || known.has(line.shipId)) && canTell(known, line))
    .map((line) => ({ shipId: line.shipId, text: toldText(state, line), tone: line.tone }))
  return { ...copyDay(day), hazard: null, hpLost: 0, pins: [], lines: lines.filter(({ text }) => text !== '') }
}

/** The voyages that known ships have sailed, as far as they have gone. What lies ahead, and every pin, is the GM's. */
export function knownVoyages(state: State, known: Known): Voyage[] {
  return active(state.voyages).flatMap((voyage) => {
    const members = voyage.members.filter(({ shipId }) => known.has(shipId))
    if (members.length === 0 || voyage.days === 0) return []
    const origin = placeOf(known, voyage.origin, true)
    const behind = legsBehind(voyage).map((leg) => ({
      ...copyLeg(leg),
      ...placeOf(known, leg, isKnownName(state, leg.name)),
    }))
    const route = behind.length > 0 ? behind : [{ ...origin, miles: 0, heading: 0 }]
    return {
      ...copyVoyage(voyage),
      // The GM's name for it may tell what is coming.
      name: shipWords(members.map(({ shipId }) => state.ships[shipId]!)),
      members,
      origin,
      route: route.map((leg) => ({ ...leg, isTyped: true, hazard: null, lostDc: null, pin: null })),
      leg: route.length,
      milesIn: 0,
      mph: null,
      navigatorDc: null,
      percentSaved: null,
      prepared: {},
      sailed: Object.fromEntries(
        Object.entries(voyage.sailed).map(([number, day]) => [number, dayOf(state, known, day)]),
      ),
      isNoted: true,
    }
  })
}

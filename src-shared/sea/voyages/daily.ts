import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { SailedDay, Voyage } from '../../records/voyages'
import { isOn } from '../../rulebooks/rules'
import { isWrecked } from '../../ships/ship/damage'
import { rollWeather } from '../../ships/weather/weather'
import { weatherWords } from '../../ships/weather/words'
import type { Day } from '../../time/day'
import { shortenTrip } from './navigator'
import { facePerils } from './perils'
import { positionOn } from './route'
import { NO_TROUBLES, troublesOf } from './run'
import { conditionsOf, LEFT_BEHIND, tell, write, type SailingDay } from './sailing-day'
import { partingWords } from './voyages'
import { drawHazards, weatherWith } from './group-perils'

/** Finds the ships that can sail today. If any can, the others are left where they are. */
function muster(state: State, voyage: Voyage): { ships: Ship[]; left: Ship[] } {
  const ships: Ship[] = []
  const left: Ship[] = []
  let hasWreck = false
  for (const member of voyage.members) {
    const ship = state.ships[member.shipId]!
    if (partingWords(state, member) !== null) continue
    if (isWrecked(ship)) hasWreck = true
    else ships.push(ship)
  }
  if (ships.length === 0 && !hasWreck) voyage.stage = 'ended'
  if (ships.length > 0 && ships.length < voyage.members.length)
    for (const member of voyage.members)
      if (!member.left && !ships.some(({ id }) => id === member.shipId)) {
        member.left = { at: positionOn(voyage) }
        left.push(state.ships[member.shipId]!)
      }
  return { ships, left }
}

/** A working copy shares the days already sailed with the saved state, and must not write among them. */
const copiedLogs = new WeakSet<Voyage['sailed']>()

function dawn(day: Day, voyage: Voyage, ships: Ship[]): SailingDay {
  const { state, table } = day
  const plan = voyage.prepared[++voyage.days]
  const weather = plan?.weather ?? (isOn(table.rules, 'weather') ? rollWeather(table) : null)
  const entry: SailedDay = { day: state.day, weather, hazard: null, miles: 0, hpLost: 0, lines: [], pins: [] }
  if (!copiedLogs.has(voyage.sailed)) copiedLogs.add((voyage.sailed = { ...voyage.sailed }))
  voyage.sailed[voyage.days] = entry

  const checks = day.span.voyage?.id === voyage.id ? day.span.voyage.checks : 'rolled'
  const [routine, aloud] = checks === 'live' ? [day.live, day.live] : [table, day.aloud]
  const sailing: SailingDay = {
    day,
    voyage,
    ships,
    plan,
    entry,
    troubles: NO_TROUBLES,
    headway: 1,
    checks,
    routine,
    aloud,
  }
  if (checks === 'live' && weather) aloud.note(`${weatherWords(weather)}.`)
  shortenTrip(sailing)
  sailing.troubles = troublesOf(voyage, () => conditionsOf(sailing), weather, table.rules)
  entry.hazard = sailing.troubles.hazard
  sailing.drawn = drawHazards(sailing)
  entry.weather = weatherWith(sailing)
  return sailing
}

/** Every voyage under way gets its weather, its hazard checks and its events. */
export function beginSailing(day: Day): SailingDay[] {
  const underWay: SailingDay[] = []
  for (const id in day.state.voyages) {
    const voyage = day.state.voyages[id]!
    if (voyage.stage !== 'sailing' || voyage.archived) continue
    const { ships, left } = muster(day.state, voyage)
    if (ships.length === 0) continue
    const sailing = dawn(day, voyage, ships)
    underWay.push(sailing)
    for (const ship of left) tell(sailing, ship, LEFT_BEHIND, 'caution')
    for (const ship of ships) facePerils(sailing, ship)
  }
  return underWay
}

/** Makes the mutiny check one of the voyage's: rolled or skipped as hers are, and written in her log. */
export function withVoyageChecks(
  underWay: SailingDay[],
  step: (ship: Ship, day: Day) => void,
): (ship: Ship, day: Day) => void {
  return (ship, day) => {
    const sailing = !day.span.isUnread && underWay.find(({ ships }) => ships.includes(ship))
    if (!sailing) return step(ship, day)
    if (sailing.checks === 'skipped') return
    const before = ship.crew.quality
    step(ship, {
      ...day,
      table: sailing.routine,
      aloud: sailing.aloud,
      alarm(_ship, text, remedy) {
        write(sailing, ship, text, 'harm')
        day.alarm(ship, text, remedy)
        if (!ship.crew.isMutinous) write(sailing, ship, 'The mutiny is over.', 'good')
      },
    })
    const loss = before - ship.crew.quality
    if (loss > 0) write(sailing, ship, `The sailors are unhappy, and quality falls by ${loss}.`, 'harm')
  }
}

import { moveTo } from '../ports/ports'
import { isWrecked } from '../ships/damage'
import { counted } from '../text/words'
import type { Tally } from '../time/day'
import { freeHands } from './activities'
import { pinWords } from './day-words'
import { passivePerception } from './orders'
import { conditionsOf, leaveUnused, placeOf, raiseAlarm, tell, write, type Passage } from './passage'
import { destinationOf, positionOn } from './route'
import { dayRun } from './run'
import type { Pin } from './schema'
import { standstillWords } from './way'
import { milesWords, placeName } from './words'

const SAILED: Tally = (miles, days) => `She made ${milesWords(miles)} in ${counted(days, 'day')} at sea.`

/** The rest go on without a wreck. If all are wrecks, the voyage waits with them. */
function leaveWrecks(passage: Passage): void {
  const { voyage, ships } = passage
  const sound = ships.filter((ship) => !isWrecked(ship))
  if (sound.length === ships.length) return
  for (const wreck of ships.filter(isWrecked)) {
    if (sound.length > 0) voyage.members[placeOf(voyage, wreck)]!.left = { at: positionOn(voyage) }
    raiseAlarm(passage, wreck, sound.length > 0 ? 'She can go no further with the others.' : 'Her voyage stops here.')
  }
  passage.ships = sound
}

/** What is pinned goes in the GM's log and nowhere that the players read. */
function meetPin(passage: Passage, pin: Pin, place: string): void {
  const { day, voyage, ships, entry } = passage
  entry.pins.push(pin)
  const watch = Math.max(...ships.map((ship) => passivePerception(freeHands(passage, ship), ship, day.table.rules)))
  const what = [pin.note, pin.encounterId !== null && 'An encounter waits here.'].filter(Boolean).join(' ')
  day.aloud.note(`Pinned to ${place} of ${voyage.name}: ${what} The watch has a passive Perception of ${watch}.`)
  const isFollowed = day.span.voyage?.id === voyage.id
  if (!isFollowed)
    day.report(ships[0]!, `The days stop at what you pinned to ${place} of ${voyage.name}.`, 'caution', true)
  if (!(isFollowed && day.span.voyage!.passesPins)) day.stop()
}

function arrive(passage: Passage): void {
  const { day, voyage, ships } = passage
  const end = destinationOf(voyage)
  const port = end.portId === null ? null : day.state.ports[end.portId]!
  voyage.stage = 'arrived'
  for (const [number, { pin }] of Object.entries(voyage.prepared))
    if (pin && Number(number) > voyage.days)
      leaveUnused(passage, ships[0]!, `the pin on day ${number}, as she was in before it. ${pinWords(day.state, pin)}`)
  const after = `after ${counted(voyage.days, 'day')}`
  const heavesTo = (where: string): string => `She heaves to ${where}, ${after}.`
  if (port?.archived) return tell(passage, null, heavesTo(`where ${port.name} was`), 'good')
  if (!port) {
    const told = heavesTo('at the end of her course')
    return end.name
      ? tell(passage, null, heavesTo(`at ${end.name}`), 'good', { name: end.name, told })
      : tell(passage, null, told, 'good')
  }
  for (const ship of ships) moveTo(day.state, ship, port)
  tell(passage, null, `She puts in at ${port.name}, ${after}.`, 'good')
}

/** Said once, on the day that it begins. A mutiny has raised its own alarm. */
function lieStill(passage: Passage): void {
  const { day, voyage, ships } = passage
  for (const ship of ships) {
    const text = standstillWords(ship, day.table.rules, 'She')
    if (text === null) continue
    const isOld = voyage.sailed[voyage.days - 1]?.lines.some((line) => line.shipId === ship.id && line.text === text)
    if (isOld || ship.crew.isMutinous) write(passage, ship, text, isOld ? 'plain' : 'harm')
    else raiseAlarm(passage, ship, text)
  }
}

/** Dusk: they move by the slowest ship's pace, as the day has left it. */
export function makeWay(passage: Passage): void {
  leaveWrecks(passage)
  const { day, voyage, ships, entry, headway, troubles, plan } = passage
  if (ships.length === 0) return
  const run = dayRun(voyage, conditionsOf(passage), day.table.rules, headway, troubles.lastFaced)
  const reached = voyage.route.slice(voyage.leg, run.leg)
  voyage.leg = run.leg
  voyage.milesIn = run.milesIn
  entry.miles = run.miles
  for (const ship of ships) day.count(ship, SAILED, run.miles)
  if (run.miles === 0) lieStill(passage)

  if (plan?.pin) meetPin(passage, plan.pin, `day ${voyage.days}`)
  for (const leg of reached) {
    const name = placeName(day.state, leg, '')
    if (name && leg !== destinationOf(voyage))
      write(passage, null, `She passes ${name}.`, 'plain', leg.portId === null ? { name, told: '' } : undefined)
    if (leg.pin) meetPin(passage, leg.pin, name || 'a waypoint')
  }
  if (voyage.leg === voyage.route.length) arrive(passage)
}

import { counted } from '../../basics/text/words'
import type { Pin } from '../../records/voyages'
import { moveTo } from '../../ships/ports/ports'
import { isWrecked } from '../../ships/ship/damage'
import type { Tally } from '../../time/day'
import { freeHands } from './activities'
import { pinWords } from './day-words'
import { passivePerception } from './orders'
import { destinationOf, positionOn } from './route'
import { dayRun } from './run'
import { conditionsOf, leaveUnused, memberIndex, raiseAlarm, tell, write, type SailingDay } from './sailing-day'
import { standstillOf, standstillWords } from './way'
import { milesWords, placeName } from './words'
import { naming, say, Sentence, type Words } from '../../basics/text/say'

const SAILED: Tally = (miles, days) => `She sailed ${milesWords(miles)} in ${counted(days, 'day')} at sea.`

/** The rest go on without a wreck. If all are wrecks, the voyage waits with them. */
function leaveWrecks(sailing: SailingDay): void {
  const { voyage, ships } = sailing
  const sound = ships.filter((ship) => !isWrecked(ship))
  if (sound.length === ships.length) return
  for (const wreck of ships.filter(isWrecked)) {
    if (sound.length > 0) voyage.members[memberIndex(voyage, wreck)]!.left = { at: positionOn(voyage) }
    raiseAlarm(
      sailing,
      wreck,
      sound.length > 0 ? 'She is wrecked, so the others go on without her.' : 'Her voyage stops here.',
    )
  }
  sailing.ships = sound
}

/** Pinned events go only in the GM's log, never where players read. */
function meetPin(sailing: SailingDay, pin: Pin, place: string): void {
  const { day, voyage, ships, entry } = sailing
  entry.pins.push(pin)
  const watch = Math.max(...ships.map((ship) => passivePerception(freeHands(sailing, ship), ship, day.table.rules)))
  const what = [pin.note, pin.encounterId !== null && 'An encounter waits here.'].filter(Boolean).join(' ')
  day.aloud.note(`Pinned to ${place} of ${voyage.name}: ${what} The watch has a passive Perception of ${watch}.`)
  const isFollowed = day.span.voyage?.id === voyage.id
  if (!isFollowed)
    day.report(
      ships[0]!,
      say`Time stopped here, because you pinned something to ${place} of ${voyage}.`,
      'caution',
      true,
    )
  if (!(isFollowed && day.span.voyage!.passesPins)) day.stop()
}

function arrive(sailing: SailingDay): void {
  const { day, voyage, ships } = sailing
  const end = destinationOf(voyage)
  const port = end.portId === null ? null : day.state.ports[end.portId]!
  voyage.stage = 'arrived'
  for (const [number, { pin }] of Object.entries(voyage.prepared))
    if (pin && Number(number) > voyage.days)
      leaveUnused(
        sailing,
        ships[0]!,
        `the pin on day ${number}, because she arrived before that day. ${pinWords(day.state, pin)}`,
      )
  const after = `after ${counted(voyage.days, 'day')}`
  const stops = (where: Words): Sentence => say`She stops ${where}, ${after}.`
  if (port?.archived) return tell(sailing, null, stops(say`where ${port} was`), 'good')
  if (!port) {
    const told = stops('at the end of her route').text
    return end.name
      ? tell(sailing, null, stops(`at ${end.name}`), 'good', { name: end.name, told })
      : tell(sailing, null, told, 'good')
  }
  for (const ship of ships) moveTo(day.state, ship, port)
  tell(sailing, null, say`She arrives at ${port}, ${after}.`, 'good')
}

/** The alarm is raised only on the first day that a cause stops a ship. A mutiny has raised its own alarm. */
function lieStill(sailing: SailingDay): void {
  const { day, voyage, ships, entry } = sailing
  for (const ship of ships) {
    const cause = standstillOf(ship, day.table.rules)
    if (cause === null) continue
    const text = standstillWords(ship, day.table.rules, 'She')!
    const isOld = voyage.sailed[voyage.days - 1]?.standstills?.[ship.id] === cause
    entry.standstills = { ...entry.standstills, [ship.id]: cause }
    if (isOld || ship.crew.isMutinous) write(sailing, ship, text, isOld ? 'plain' : 'harm')
    else raiseAlarm(sailing, ship, text)
  }
}

/** Dusk: they move by the slowest ship's pace, as the day has left it. */
export function sailTheDay(sailing: SailingDay): void {
  leaveWrecks(sailing)
  const { day, voyage, ships, entry, headway, troubles, plan } = sailing
  if (ships.length === 0) return
  const run = dayRun(voyage, conditionsOf(sailing), day.table.rules, headway, troubles.lastFaced)
  const reached = voyage.route.slice(voyage.leg, run.leg)
  voyage.leg = run.leg
  voyage.milesIn = run.milesIn
  entry.miles = run.miles
  for (const ship of ships) day.count(ship, SAILED, run.miles)
  if (run.miles === 0) lieStill(sailing)

  if (plan?.pin) meetPin(sailing, plan.pin, `day ${voyage.days}`)
  for (const leg of reached) {
    const name = placeName(day.state, leg, '')
    if (name && leg !== destinationOf(voyage))
      write(
        sailing,
        null,
        naming(`She passes ${name}.`, [day.state.ports[leg.portId ?? '']]),
        'plain',
        leg.portId === null ? { name, told: '' } : undefined,
      )
    if (leg.pin) meetPin(sailing, leg.pin, name || 'a waypoint')
  }
  if (voyage.leg === voyage.route.length) arrive(sailing)
}

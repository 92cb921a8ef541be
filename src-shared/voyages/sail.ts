import * as z from 'zod'
import { oneOf, reference } from '../campaign/fields'
import { LIMITS } from '../campaign/limits'
import { plain } from '../campaign/lookup'
import { refuse } from '../campaign/refusal'
import { rule } from '../campaign/rule'
import type { State } from '../campaign/state'
import { findPort, moveTo, portOf } from '../ports/ports'
import type { Rules } from '../rulebooks/rules'
import { findShip } from '../ships/ships'
import { counted, figure } from '../text/words'
import { recordDays } from '../time/advance'
import { passDays } from '../time/pass-days'
import { requireWay, sailorsOf } from './outlook'
import { LEFT_BEHIND, UNUSED } from './passage'
import { voyageMeant, whichVoyage } from './plan'
import { waitsForStorm } from './prepare'
import { destinationOf, milesToGo } from './route'
import type { Voyage } from './schema'
import { companyOf, memberFor, partCompany, phaseOf, requireOpen, voyageOf } from './voyages'
import { milesWords, placeName, shipWords } from './words'

/** Puts them to sea, wherever they are. Each gives up her place on any earlier voyage, so the chart has one for her. */
export function castOff(state: State, voyage: Voyage): void {
  const ships = companyOf(state, voyage)
  for (const ship of ships) {
    for (const { id, stage, members } of Object.values(plain(state.voyages))) {
      const place = members.findIndex(({ shipId, landfalls }) => shipId === ship.id && landfalls === ship.landfalls)
      if (stage !== 'planned' && place >= 0) state.voyages[id]!.members[place]!.left = { at: null }
    }
    moveTo(state, ship, null)
  }
  voyage.members = ships.map((ship) => memberFor(state, ship))
  voyage.stage = 'sailing'
}

function start(state: State, voyage: Voyage, rules: Rules): void {
  requireWay(state, voyage, rules)
  const home = voyage.origin.portId === null ? null : state.ports[voyage.origin.portId]!
  for (const ship of companyOf(state, voyage)) {
    const other = voyageOf(state, ship)
    if (other) refuse(`${ship.name} is still on the voyage ${other.name}. End that first, or change its course.`)
    const port = portOf(state, ship)
    if (port?.id !== (home?.archived ? undefined : home?.id))
      refuse(
        `${ship.name} is at ${port?.name ?? 'sea'}, and the voyage starts ${home ? `from ${home.name}` : 'at sea'}. Move her there, or change its start.`,
      )
  }
  castOff(state, voyage)
}

export const startVoyage = rule(whichVoyage, (state, command, table) => {
  const voyage = voyageMeant(state, command)
  if (voyage.stage !== 'planned') refuse(`${voyage.name} has already cast off.`)
  start(state, voyage, table.rules)
  table.log(`${shipWords(companyOf(state, voyage))} cast off for ${placeName(state, destinationOf(voyage))}.`)
})

/** With no way made for this long, she is taken to be going nowhere. */
export const IDLE_DAYS = 30

/** Since `from`, her own count of days when the run began. */
export function isStranded({ days, sailed }: Voyage, from: number): boolean {
  for (let number = days; number > days - IDLE_DAYS; number--)
    if (number <= from || sailed[number]!.miles > 0) return false
  return true
}

function standingWords(state: State, voyage: Voyage): string {
  const phase = phaseOf(state, voyage)
  const end = placeName(state, destinationOf(voyage), 'the end of the course')
  const isAtPin = Boolean(voyage.sailed[voyage.days]?.pins.length)
  if (phase === 'arrived') return `reached ${end}${isAtPin ? ', and what you pinned' : ''}`
  if (phase !== 'under-way') return 'can go no further'
  return `${isAtPin ? 'stopped at what you pinned, ' : ''}${milesWords(milesToGo(voyage))} from ${end}`
}

const days = z.int().min(1).max(LIMITS.daysInAdvance)

/** The whole calendar moves with her: other ships sail, and all pay their upkeep. */
export const sailVoyage = rule(
  {
    ...whichVoyage,
    days: days.optional(),
    /** The day of the voyage that the table reached. What is pinned on the way has been played, so it does not stop her. */
    toDay: days.optional(),
    until: oneOf(['news', 'port']).optional(),
    realDice: z.boolean().optional(),
    skipChecks: z.boolean().optional(),
  },
  (state, { days, toDay, until, realDice, skipChecks, ...which }, table) => {
    if ([days, toDay, until].filter((given) => given !== undefined).length > 1)
      refuse('Say how far to sail, in one way: "days", "toDay" or "until".')
    const voyage = voyageMeant(state, which)
    const { id, days: from } = voyage
    if (voyage.stage === 'planned') start(state, voyage, table.rules)
    // A day can still be sailed with no way on her, for the bosun to work.
    if (until || phaseOf(state, voyage) !== 'under-way') requireWay(state, voyage, table.rules)
    if (toDay !== undefined && toDay <= from) refuse(`${voyage.name} has already sailed ${counted(from, 'day')}.`)
    const ships = shipWords(sailorsOf(state, voyage))
    const checks = skipChecks ? 'skipped' : realDice ? 'live' : 'rolled'
    for (const { name, scene } of sailorsOf(state, voyage))
      if (scene?.forHazard) refuse(`${scene.name} is still in play aboard ${name}. End it or drop it first.`)
    const isOneDay = [days, toDay, until].every((given) => given === undefined)
    if (checks === 'live' && isOneDay && waitsForStorm(voyage, table))
      return table.log(`A storm lies ahead of ${ships}, and the day waits for you.`)

    let unused = ''
    recordDays(state, table, (copy, summing) => {
      const sailing = copy.voyages[id]!
      const isDone = (): boolean =>
        phaseOf(copy, sailing) !== 'under-way' ||
        (until === 'news' && sailing.sailed[sailing.days]!.lines.some(({ tone }) => tone !== 'plain')) ||
        (until !== undefined &&
          (isStranded(sailing, from) || sailorsOf(copy, sailing).some(({ crew }) => crew.isMutinous)))
      const span = until ? LIMITS.daysInAdvance : (days ?? (toDay ?? from + 1) - from)
      const followed = { id, checks, passesPins: toDay !== undefined } as const
      const chronicle = passDays(copy, { days: span, isDone, voyage: followed }, summing)
      if (chronicle.events.some(({ text }) => text.startsWith(UNUSED))) unused = ' Some prep went unused: see the Log.'
      return chronicle
    })
    table.log(`${ships}, on day ${figure(voyage.days)}: ${standingWords(plain(state), plain(voyage))}.${unused}`)
  },
)

/** Gives it up. They stay where they are, unless a port is named. */
export const endVoyage = rule({ ...whichVoyage, port: reference.optional() }, (state, command, table) => {
  const voyage = voyageMeant(state, command)
  requireOpen(state, voyage)
  if (voyage.stage === 'planned') refuse(`${voyage.name} has not cast off. Delete it instead.`)
  const port = command.port === undefined ? null : findPort(state, command.port)
  const ships = companyOf(state, voyage)
  if (port) for (const ship of ships) moveTo(state, ship, port)
  voyage.stage = 'ended'
  table.log(`Ended ${voyage.name}, with ${shipWords(ships)} at ${port?.name ?? 'sea'}.`)
})

/** A fleet waits for a ship with no way on her, until the GM gives her up. She stays where she is. */
export const leaveBehind = rule({ ship: reference }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  const { id } = voyageOf(state, ship) ?? refuse(`${ship.name} is not under way on a voyage.`)
  const voyage = state.voyages[id]!
  const others = companyOf(state, voyage).filter((other) => other.id !== ship.id)
  if (others.length === 0) refuse(`${ship.name} sails alone. End her voyage instead.`)
  partCompany(state, voyage, ship)
  voyage.sailed[voyage.days]?.lines.push({ shipId: ship.id, text: LEFT_BEHIND, tone: 'caution' })
  table.log(`${shipWords(others)} went on without ${ship.name}.`)
})

export const noteArrival = rule(whichVoyage, (state, command, table) => {
  const voyage = voyageMeant(state, command)
  voyage.isNoted = true
  table.log(`Saw to the end of ${voyage.name}.`)
})

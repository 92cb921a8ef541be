import { reference } from '../../basics/fields'
import { plain } from '../../basics/lookup'
import { say, type Words } from '../../basics/text/say'
import { captureFields, capture } from '../../company/ownership/capture'
import { sharesByName } from '../../company/ownership/shares'
import { rule } from '../../engine/rule'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { MOST, type Voyage } from '../../records/voyages'
import type { Rules } from '../../rulebooks/rules'
import { moveTo, portOf } from '../../ships/ports/ports'
import { manningOf } from '../../ships/ship/manning'
import { findShip } from '../../ships/ship/ships'
import { positionOn } from './route'
import { leaveEarlierVoyages } from './sail'
import { memberFor, unfitWords, voyageOf } from './voyages'
import { standstillWords } from './way'

/** Enough sailors that the prize is not short-handed, or as many as her captor can spare. */
export function suggestedPrizeCrew(prize: Ship, captor: Ship, rules: Rules): number {
  const [theirs, ours] = [manningOf(prize, rules), manningOf(captor, rules)]
  const spare = Math.min(captor.crew.hands, ours.aboard - (ours.shortAt ?? 0) - 1)
  const least = Math.min(1, Math.max(0, captor.crew.hands - 1))
  return Math.max(least, Math.min((theirs.shortAt ?? 0) + 1, spare))
}

/** She joins the voyage, or is marked on the chart where it is now. One that is marked already keeps her mark. */
function joinVoyage(state: State, voyage: Voyage, prize: Ship, canSail: boolean): boolean {
  const { members } = voyage
  const formerPlace = members.findIndex(({ shipId }) => shipId === prize.id)
  const place = formerPlace < 0 ? members.length : formerPlace
  if (place === MOST.ships) return false
  if (!canSail && members[place]?.left && members[place].landfalls === prize.landfalls) return true
  leaveEarlierVoyages(state, prize)
  const at = positionOn(plain(voyage))
  members[place] = { ...memberFor(state, prize), left: canSail ? null : { at: at && { ...at } } }
  return true
}

/** A prize at sea goes with her captor, on a voyage or into port, if she can move. Returns a sentence, or nothing. */
export function followCaptor(state: State, prize: Ship, captor: Ship, rules: Rules): Words {
  const [port, voyage] = [portOf(state, captor), voyageOf(state, captor)]
  if (unfitWords(prize) || portOf(state, prize) || voyageOf(state, prize)) return ''
  const standstill = manningOf(prize, rules).isAbandoned
    ? say`${prize} has no crew, and cannot move. A prize crew of ${suggestedPrizeCrew(prize, captor, rules)} is suggested.`
    : standstillWords(prize, rules)
  const hasRoom = !voyage || joinVoyage(state, state.voyages[voyage.id]!, prize, !standstill)
  if (standstill) return say`${standstill} She stays where she was captured.`
  if (port) return say`${prize} followed ${captor}, and ${moveTo(state, prize, port)}.`
  if (!voyage) return ''
  return hasRoom
    ? say`${prize} sails with ${captor} on the voyage ${voyage}.`
    : say`${voyage} has no room for another ship, so ${prize} stays behind.`
}

/** The line of a capture, with where the prize goes next. */
export function withPrizeNews(summary: Words, news: Words): Words {
  return news === '' ? summary : say`${summary} ${news}`
}

/** A prize that is sold where she was taken never sailed with her captor. */
export function leaveCaptorsVoyage(state: State, prize: Ship, captor: Ship): void {
  const voyage = voyageOf(state, captor)
  if (voyage?.members.at(-1)!.shipId === prize.id) state.voyages[voyage.id]!.members.pop()
}

export const captureShip = rule(
  {
    ship: reference,
    by: reference.describe('The ship that captures her.'),
    ...captureFields,
    owners: sharesByName
      .optional()
      .describe("Her new owners and their shares. Left out, they are the same as the captor's."),
  },
  (state, { ship, by, ...terms }, table) => {
    const [prize, captor] = [findShip(state, ship), findShip(state, by)]
    const summary = capture(state, prize, captor, terms, table)
    table.log(withPrizeNews(summary, followCaptor(state, prize, captor, table.rules)))
  },
)

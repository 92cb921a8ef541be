import * as z from 'zod'
import { oneOf } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { figure, counted } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import { State } from '../../records/state'
import { Voyage } from '../../records/voyages'
import { requireDaysCanPass } from '../../sea/doing/busy'
import { sailorsOf, requireWay } from '../../sea/voyages/outlook'
import { voyageMeant, whichVoyage } from '../../sea/voyages/plan'
import { waitsForStorm } from '../../sea/voyages/prepare'
import { milesToGo, destinationOf } from '../../sea/voyages/route'
import { isStranded, setOut } from '../../sea/voyages/sail'
import { phaseOf } from '../../sea/voyages/voyages'
import { namedPlace, namedShips, milesWords } from '../../sea/voyages/words'
import { passDays } from '../../time/pass-days'
import { recordDays } from '../../time/record-days'
import { dailySteps } from './daily-steps'
import { say, type Words } from '../../basics/text/say'

function standingWords(state: State, voyage: Voyage): Words {
  const phase = phaseOf(state, voyage)
  const end = namedPlace(state, destinationOf(voyage), 'the end of the course')
  const isAtPin = Boolean(voyage.sailed[voyage.days]?.pins.length)
  if (phase === 'arrived') return say`reached ${end}${isAtPin ? ', and what you pinned' : ''}`
  if (phase !== 'under-way') return 'can go no further'
  return say`${isAtPin ? 'stopped at what you pinned, ' : ''}${milesWords(milesToGo(voyage))} from ${end}`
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
    requireDaysCanPass(state)
    const { id, days: from } = voyage
    table.file({ voyageId: id })
    if (voyage.stage === 'planned') setOut(state, voyage, table.rules)
    // A day can still be sailed with no way on her, for the bosun to work.
    if (until || phaseOf(state, voyage) !== 'under-way') requireWay(state, voyage, table.rules)
    if (toDay !== undefined && toDay <= from) refuse(`${voyage.name} has already sailed ${counted(from, 'day')}.`)
    const ships = namedShips(sailorsOf(state, voyage))
    const checks = skipChecks ? 'skipped' : realDice ? 'live' : 'rolled'
    const isOneDay = [days, toDay, until].every((given) => given === undefined)
    if (checks === 'live' && isOneDay && waitsForStorm(voyage, table))
      return table.log(say`A storm lies ahead of ${ships}, and the day waits for you.`)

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
      const chronicle = passDays(copy, { days: span, isDone, voyage: followed }, summing, dailySteps())
      if (chronicle.hasUnusedPrep) unused = ' Some prep went unused: see the Log.'
      return chronicle
    })
    table.log(say`${ships}, on day ${figure(voyage.days)}: ${standingWords(plain(state), plain(voyage))}.${unused}`)
  },
)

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
  const end = namedPlace(state, destinationOf(voyage), 'the end of the route')
  const isAtPin = Boolean(voyage.sailed[voyage.days]?.pins.length)
  if (phase === 'arrived') return say`reached ${end}${isAtPin ? ', and your pin' : ''}`
  if (phase !== 'under-way') return 'can go no further'
  return say`${isAtPin ? 'stopped at your pin, ' : ''}${milesWords(milesToGo(voyage))} from ${end}`
}

const days = z.int().min(1).max(LIMITS.daysInAdvance)

/** The whole calendar moves with her: other ships sail, and all pay their upkeep. */
export const sailVoyage = rule(
  {
    ...whichVoyage,
    days: days
      .optional()
      .describe('How many days to sail. Give at most one of `days`, `toDay` and `until`. With none, it is one day.'),

    toDay: days
      .optional()
      .describe('The day of the voyage that the players reached. Pins on the way do not stop the ships.'),
    until: oneOf(['news', 'port']).optional().describe('Sails until something happens, or until the ships arrive.'),
    realDice: z
      .boolean()
      .optional()
      .describe('In the window, asks for real dice. On a single day, the choice `storm` is `checks` or `wait`.'),
    skipChecks: z.boolean().optional().describe('Every check with no typed total passes, and activities give nothing.'),
  },
  (state, { days, toDay, until, realDice, skipChecks, ...which }, table) => {
    if ([days, toDay, until].filter((given) => given !== undefined).length > 1)
      refuse('Say how far to sail, in one way: "days", "toDay" or "until".')
    const voyage = voyageMeant(state, which)
    requireDaysCanPass(state)
    const { id, days: from } = voyage
    table.file({ voyageId: id })
    if (voyage.stage === 'planned') setOut(state, voyage, table.rules)
    // A day can pass even if she cannot move, so that the bosun can make repairs.
    if (until || phaseOf(state, voyage) !== 'under-way') requireWay(state, voyage, table.rules)
    if (toDay !== undefined && toDay <= from) refuse(`${voyage.name} has already sailed ${counted(from, 'day')}.`)
    const ships = namedShips(sailorsOf(state, voyage))
    const checks = skipChecks ? 'skipped' : realDice ? 'live' : 'rolled'
    const isOneDay = [days, toDay, until].every((given) => given === undefined)
    if (checks === 'live' && isOneDay && waitsForStorm(voyage, table))
      return table.log(say`A storm is ahead of ${ships}. The day has not been sailed yet.`)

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
      if (chronicle.hasUnusedPrep) unused = ' Some prep was not used. See the Log.'
      return chronicle
    })
    table.log(say`${ships}, on day ${figure(voyage.days)}: ${standingWords(plain(state), plain(voyage))}.${unused}`)
  },
)

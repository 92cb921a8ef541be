import { formatDay } from '../../../basics/calendar/calendar'
import { active } from '../../../basics/lookup'
import { sum } from '../../../basics/money/money'
import { counted, figure, spelledOut } from '../../../basics/text/words'
import { ROLES } from '../../../records/crew'
import { voyageLineWords } from '../../../sea/voyages/day-words'
import { isKnownName, toldText } from '../../../sea/voyages/known-names'
import { destinationOf, milesMade } from '../../../sea/voyages/route'
import { shipsNamed } from '../../../sea/voyages/voyages'
import { milesWords, placeName, shipWords } from '../../../sea/voyages/words'
import { isKnown } from '../../../ships/ship/reveal'
import { weatherWords } from '../../../ships/weather/words'
import { handoutJob, type Layout } from '../print-job'
import { refuseWithheld } from '../ships'

/** To the players, a stock officer is simply the bosun. */
const STOCK = new RegExp(`\\b(the) stock (?=${ROLES.map(spelledOut).join('|')})`, 'gi')

/** It is made from the sailed days' own lines alone: no pin, no day to come, and no name of the GM's that they have not learnt. */
export const shipsLog: Layout = {
  label: "Ship's log",
  hint: 'The days of a voyage as they were sailed, for the players',
  subject: {
    noun: 'sailed voyage',
    choices: ({ state }) =>
      active(state.voyages)
        .filter(({ days }) => days > 0)
        .reverse(),
  },
  compose({ state }, request) {
    const voyage = state.voyages[request.of!]!
    const named = shipsNamed(state, voyage)
    const known = named.filter((ship) => isKnown(state, ship))
    if (known.length === 0 && request.players) refuseWithheld(named[0]!)
    const ships = known.length > 0 ? known : named
    const days = Object.entries(voyage.sailed)
    const dates = [...new Set([days[0]!, days.at(-1)!].map(([, { day }]) => formatDay(state.calendar, day)))]
    const last = destinationOf(voyage)
    const isEndKnown = last.portId !== null || isKnownName(state, last.name)
    const end = voyage.stage === 'arrived' && isEndKnown ? ` to ${placeName(state, last)}` : ''
    const isTold = ({ shipId }: { shipId: string | null }): boolean =>
      shipId === null || ships.some(({ id }) => id === shipId)
    return handoutJob({
      kind: 'Ship’s log',
      title: shipWords(ships),
      subtitle: `From ${placeName(state, voyage.origin)}${end}, ${dates.join(' to ')}`,
      hasSecrets: known.length === 0,
      sections: [
        {
          kind: 'facts',
          facts: [
            { label: 'At sea', value: counted(days.length, 'day') },
            { label: 'Made good', value: milesWords(milesMade(voyage)) },
            {
              label: 'Best day’s run',
              value: milesWords(days.reduce((best, [, { miles }]) => Math.max(best, miles), 0)),
            },
          ],
        },
        {
          kind: 'table',
          columns: [
            { label: 'Date', kind: 'name' },
            { label: 'Weather' },
            { label: 'Remarks' },
            { label: 'Miles', kind: 'figures' },
          ],
          rows: days.map(([, { day, weather, lines, miles }]) => [
            formatDay(state.calendar, day),
            weather ? weatherWords(weather) : '',
            lines
              .map((line) => ({ ...line, text: toldText(state, line) }))
              .filter((line) => line.text !== '' && isTold(line))
              .map((line) => voyageLineWords(state, voyage, line).replace(STOCK, '$1 '))
              .join('\n') || (miles > 0 ? 'All well.' : 'No way made.'),
            figure(Math.round(miles)),
          ]),
          total: ['In all', '', '', figure(Math.round(sum(days.map(([, { miles }]) => miles))))],
        },
        { kind: 'signatures', labels: ['Master', 'Mate'] },
      ],
    })
  },
}

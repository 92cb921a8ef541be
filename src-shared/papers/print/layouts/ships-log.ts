import { formatDay } from '../../../basics/calendar/calendar'
import { active } from '../../../basics/lookup'
import { sum } from '../../../basics/money/money'
import { counted, figure, spelledOut } from '../../../basics/text/words'
import { ROLES } from '../../../records/crew'
import { voyageLineWords } from '../../../sea/voyages/day-words'
import { destinationOf, milesMade } from '../../../sea/voyages/route'
import { shipsNamed } from '../../../sea/voyages/voyages'
import { milesWords, placeName, shipWords } from '../../../sea/voyages/words'
import { weatherWords } from '../../../ships/weather/words'
import { playersView } from '../../players/view'
import { handoutJob, type Layout } from '../print-job'
import { refuseSecret } from '../secrets'

/** To the players, "the standard bosun" is simply "the bosun". Older logs say "stock". */
const STOCK = new RegExp(`\\b(the) (?:standard|stock) (?=${ROLES.map(spelledOut).join('|')})`, 'gi')

/** It is for the players, so it comes from their view. Only a voyage of secret ships has a GM's copy. */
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
  compose(campaign, request) {
    const view = request.players ? campaign : playersView(campaign, {})
    const isTheirs = Object.hasOwn(view.state.voyages, request.of!)
    if (request.players && !isTheirs) refuseSecret('any ship of that voyage')
    const { state } = isTheirs ? view : campaign
    const voyage = state.voyages[request.of!]!
    const days = Object.entries(voyage.sailed)
    const dates = [...new Set([days[0]!, days.at(-1)!].map(([, { day }]) => formatDay(state.calendar, day)))]
    const last = destinationOf(voyage)
    const isEndKnown = last.portId !== null || last.name !== ''
    const end = voyage.stage === 'arrived' && isEndKnown ? ` to ${placeName(state, last)}` : ''
    return handoutJob({
      kind: 'Ship’s log',
      title: shipWords(shipsNamed(state, voyage)),
      subtitle: `From ${placeName(state, voyage.origin)}${end}, ${dates.join(' to ')}`,
      hasSecrets: !isTheirs,
      sections: [
        {
          kind: 'facts',
          facts: [
            { label: 'At sea', value: counted(days.length, 'day') },
            { label: 'Distance sailed', value: milesWords(milesMade(voyage)) },
            {
              label: 'Best day',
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
            lines.map((line) => voyageLineWords(state, voyage, line).replace(STOCK, '$1 ')).join('\n') ||
              (miles > 0 ? 'All well.' : 'She did not move.'),
            figure(Math.round(miles)),
          ]),
          total: ['Total', '', '', figure(Math.round(sum(days.map(([, { miles }]) => miles))))],
        },
        { kind: 'signatures', labels: ['Master', 'Mate'] },
      ],
    })
  },
}

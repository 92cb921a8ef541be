import { formatDay } from '../../../basics/calendar/calendar'
import { active } from '../../../basics/lookup'
import type { Campaign } from '../../../records/campaign'
import { isPartyShip } from '../../../ships/ship/reveal'
import { sinceGameNight } from '../../news/since-game-night'
import { titledTable, type Handout, type HandoutSection } from '../handout'
import { handoutPiece, inTurn, type Layout } from '../print-job'
import { marked, secretNotes } from '../secrets'
import { chosenShips, isWithheld } from '../ships'
import { shipPiece } from './ship-layouts'

const TITLE = 'Since the last game'
const WORDS = { new: 'New since then', gone: 'Gone since then' }
const ROOM_TO_WRITE: HandoutSection[] = [
  { kind: 'heading', text: 'For tonight' },
  { kind: 'lines', count: 8, isSpare: true },
]

function news(campaign: Campaign, shipIds: readonly string[], players: boolean): Handout {
  const { state } = campaign
  const ending = [...secretNotes(shipIds.flatMap((id) => state.ships[id] ?? [])), ...ROOM_TO_WRITE]
  const since = sinceGameNight(campaign)
  if (!since) {
    const text =
      'No game night has been marked yet. Mark one in the Log, and the next pack will begin with all that has changed since.'
    return {
      kind: 'Prep pack',
      title: TITLE,
      subtitle: formatDay(state.calendar, state.day),
      sections: [{ kind: 'paragraph', text }, ...ending],
    }
  }

  // A ship that is seen and not known has no news.
  const ships = since.ships.filter(({ id }) => !isWithheld(state, state.ships[id]!, { players }))
  const { events } = since
  const tables = [
    ...titledTable('The ships', {
      columns: [{ label: 'Ship', kind: 'name' }, { label: 'What' }, { label: 'Then' }, { label: 'Now' }],
      rows: ships.flatMap(({ name, status, changes }) =>
        status === 'changed'
          ? changes.map(({ label, from, to }, line) => [line === 0 ? name : '', label, from, to])
          : [[name, WORDS[status]]],
      ),
    }),
    ...titledTable('What happened', {
      columns: [{ label: 'Date' }, { label: 'Ship', kind: 'name' }, { label: 'Event' }],
      rows: events.map(({ date, ship, text }) => [date, ship ?? '', text]),
    }),
  ]
  return {
    kind: 'Prep pack',
    title: TITLE,
    subtitle: `${since.title} · ${since.span}`,
    sections: [
      ...(tables.length > 0 ? tables : [{ kind: 'paragraph', text: 'Nothing has changed.' } as const]),
      ...ending,
    ],
  }
}

export const prepPack: Layout = {
  label: 'Prep pack',
  hint: 'What has changed, the party’s sheets, and cards for the ships that you tick',
  cards: { stock: 'half', backs: 'none' },
  showsShips: true,
  takesSecrets: true,
  offers: (state, ship) => !isPartyShip(state, ship),
  compose(campaign, request) {
    const { state } = campaign
    const party = active(state.ships).filter((ship) => isPartyShip(state, ship))
    const others = chosenShips(state, request).filter((ship) => !isPartyShip(state, ship))
    const ids = [...party, ...others].map(({ id }) => id)
    const pieces = inTurn([
      () => ({
        ...handoutPiece(marked(campaign, request, (source) => news(source, ids, request.players))),
        chapter: TITLE,
      }),
      ...party.map((ship) => () => ({ ...shipPiece('sheet', campaign, ship, request), chapter: 'The party’s ships' })),
      ...others.map((ship) => () => ({ ...shipPiece('card', campaign, ship, request), chapter: 'Other ships' })),
    ])
    return { title: `${state.name}, prep pack`, pieces }
  },
}

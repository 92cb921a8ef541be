import { formatDay } from '../../../basics/calendar/calendar'
import { active } from '../../../basics/lookup'
import type { Campaign } from '../../../records/campaign'
import { isPartyShip } from '../../../ships/ship/reveal'
import { sinceGameNight } from '../../news/since-game-night'
import { titledTable, type Handout, type HandoutSection } from '../handout'
import { handoutPiece, inTurn, type Layout } from '../print-job'
import type { PrintRequest } from '../request'
import { chosenShips, isWithheld } from '../ships'
import { shipPiece } from './ship-layouts'

const TITLE = 'Since the last game'
const WORDS = { new: 'New since then', gone: 'Gone since then' }
const ROOM_TO_WRITE: HandoutSection[] = [
  { kind: 'heading', text: 'For tonight' },
  { kind: 'lines', count: 8, isSpare: true },
]

function news(campaign: Campaign, { players }: PrintRequest): Handout {
  const { state } = campaign
  const since = sinceGameNight(campaign)
  if (!since) {
    const text =
      'No game night has been marked yet. Mark one in the Log, and the next pack will begin with all that has changed since.'
    return {
      kind: 'Prep pack',
      title: TITLE,
      subtitle: formatDay(state.calendar, state.day),
      sections: [{ kind: 'paragraph', text }, ...ROOM_TO_WRITE],
    }
  }

  // A ship may have been hidden since her news was written.
  const hidden = new Set<string | null>(
    Object.values(state.ships).flatMap((ship) => (isWithheld(state, ship, { players: true }) ? [ship.name] : [])),
  )
  const openShips = since.ships.filter(({ name, isSecret }) => !isSecret && !hidden.has(name))
  const openEvents = since.events.filter(({ ship, isSecret }) => !isSecret && !hidden.has(ship))
  const [ships, events] = players ? [openShips, openEvents] : [since.ships, since.events]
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
      ...ROOM_TO_WRITE,
    ],
    hasSecrets: ships.length + events.length > openShips.length + openEvents.length,
  }
}

export const prepPack: Layout = {
  label: 'Prep pack',
  hint: 'What has changed, the party’s sheets, and cards for the ships ticked',
  cards: { stock: 'half', backs: 'none' },
  showsShips: true,
  offers: (state, ship) => !isPartyShip(state, ship),
  compose(campaign, request) {
    const { state } = campaign
    const party = active(state.ships).filter((ship) => isPartyShip(state, ship))
    const others = chosenShips(state, request).filter((ship) => !isPartyShip(state, ship))
    const pieces = inTurn([
      () => ({ ...handoutPiece(news(campaign, request)), chapter: TITLE }),
      ...party.map((ship) => () => ({ ...shipPiece('sheet', campaign, ship, request), chapter: 'The party’s ships' })),
      ...others.map((ship) => () => ({ ...shipPiece('card', campaign, ship, request), chapter: 'Other ships' })),
    ])
    return { title: `${state.name}, prep pack`, pieces }
  },
}

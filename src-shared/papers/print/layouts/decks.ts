import { creatureOf, everyone, shipOf, type Fight } from '../../../fights/encounters/fight'
import type { Campaign } from '../../../records/campaign'
import type { Ship } from '../../../records/ships'
import type { State } from '../../../records/state'
import { rulesOf } from '../../../rulebooks/rules'
import type { Outline } from '../../../ships/decks/outline'
import { planOf } from '../../../ships/decks/plan'
import { fleetOf } from '../../../ships/fleets/fleets'
import { countersAboard, creatureCounters, type Counters, type CounterSide } from '../../decks/counters'
import { deckDamageOf, type DeckDamage } from '../../decks/damage'
import type { HandoutSection } from '../handout'
import { handoutPiece, inTurn, type Layout, type Piece } from '../print-job'
import type { PrintRequest } from '../request'
import { shipPaper } from '../secrets'
import { printedOutline, printTitle, shipsToPrint } from '../ships'

export interface PrintedDecks {
  name: string
  outline: Outline
  damage: DeckDamage | null
  hasSecrets?: boolean
}

function deckPiece(campaign: Campaign, one: Ship, request: PrintRequest): Piece {
  const content = shipPaper(campaign, one, request, (_, ship) => ({
    name: ship.name,
    outline: printedOutline(ship, request),
    damage: request.deckDamage ? deckDamageOf(ship) : null,
  }))
  return { form: 'deck', title: one.name, content }
}

/** The plan lies on the table, so the notes on its rooms get a page of their own. */
function notesPiece(ship: Ship): Piece {
  const sections = planOf(ship).decks.flatMap((deck) =>
    deck.rooms.flatMap(({ name, note }): HandoutSection[] =>
      note.trim() === ''
        ? []
        : [{ kind: 'paragraph', lead: `${name} (${deck.name.toLowerCase()}).`, text: note.trim() }],
    ),
  )
  return handoutPiece({ kind: 'Room notes', title: ship.name, subtitle: 'For the GM only', sections, hasSecrets: true })
}

function planPieces(campaign: Campaign, ships: Ship[], request: PrintRequest): (() => Piece)[] {
  const noted = ships.filter(({ decks }) => request.secrets && decks?.rooms.some(({ note }) => note.trim() !== ''))
  return [
    ...ships.map((ship) => () => deckPiece(campaign, ship, request)),
    ...noted.map((ship) => () => notesPiece(ship)),
  ]
}

function countersPiece(
  campaign: Campaign,
  one: Ship,
  request: PrintRequest,
  side: CounterSide,
  inFight?: Parameters<typeof countersAboard>[3],
): Piece {
  const content = shipPaper(campaign, one, request, ({ state }, ship): Counters => ({
    title: ship.name,
    people: countersAboard(state, ship, side, inFight),
    ships: [
      {
        name: ship.name,
        side,
        outline: { ...printedOutline(ship, request), changes: null },
        arcDegrees: rulesOf(state).encounters.gunnery.arcDegrees,
      },
    ],
  }))
  return { form: 'counters', title: one.name, content }
}

const sideOf = (state: State, ship: Ship): CounterSide => fleetOf(state, ship)?.side ?? 'party'

/** The plans of the ships in an encounter, and a counter for each creature and everyone aboard. */
export function boardingPieces(campaign: Campaign, fight: Fight, request: PrintRequest): Piece[] {
  if (request.noDecks) return []
  const afloat = everyone(fight).flatMap((one) => {
    const ship = shipOf(fight, one)
    return ship && !ship.archived ? { one, ship } : []
  })
  const leftOut = everyone(fight).map((one) => creatureOf(one)?.personId ?? null)
  const people = creatureCounters(fight)
  const creatures: Piece = { form: 'counters', title: 'Counters', content: { title: '', people, ships: [] } }
  return [
    ...planPieces(
      campaign,
      afloat.map(({ ship }) => ship),
      request,
    ).map((make) => make()),
    ...(people.length > 0 ? [creatures] : []),
    ...afloat.map(({ one, ship }) =>
      countersPiece(campaign, ship, request, one.side, { marines: one.marines, leftOut }),
    ),
  ]
}

function ofShips(hasPlans: boolean): Layout['compose'] {
  return (campaign, request) => {
    const { state } = campaign
    const ships = shipsToPrint(state, request)
    const counters = ships.map((ship) => () => countersPiece(campaign, ship, request, sideOf(state, ship)))
    return {
      title: `${printTitle(state, ships)}, ${hasPlans ? 'deck plans' : 'counters'}`,
      pieces: inTurn([...(hasPlans ? planPieces(campaign, ships, request) : []), ...counters]),
    }
  }
}

export const deckLayout: Layout = {
  label: 'Deck plans',
  hint: 'One inch to a square, with counters for everyone aboard',
  takesSecrets: true,
  grid: 'plans',
  compose: ofShips(true),
}

export const countersLayout: Layout = {
  label: 'Counters',
  hint: 'Everyone aboard, and each ship from above with her firing arcs',
  grid: 'counters',
  compose: ofShips(false),
}

import type { Deck } from '@shared/ships/decks/model'
import type { Outline } from '@shared/ships/decks/outline'
import { mainDeckOf, planFrom } from '@shared/ships/decks/plan'
import { CAPTION } from '../card/styles'
import { at, gap, type Mark, type Row, type TextStyle } from '../marks'
import { label, SMALLEST_TYPE, widthOf } from '../type/fitting'
import { deckMarks } from './plan-marks'

/** In points to a square. Any smaller, and nothing on it can be made out. */
const SQUARE = { least: 8, most: 22 }
const HEADING = 14
const FOOT = 3
const NAME: TextStyle = { font: 'bold', size: SMALLEST_TYPE, ink: 'text' }

/** The names that are short enough for their rooms. */
function roomNames({ rooms, name: deckName }: Deck, square: number): Mark[] {
  return rooms.flatMap(({ name, label: place, ...room }): Mark[] => {
    const width = widthOf(name, NAME) + 3
    if (!place || name === deckName || width > room.width * square - 4) return []
    const left = Math.min((place.x + place.width / 2) * square - width / 2, (room.x + room.width) * square - width - 2)
    const [x, y] = [Math.max(room.x * square + 2, left), (place.y + 0.5) * square]
    return [
      { kind: 'box', x, y: y - 4, width, height: 8, pen: { fill: 'parchment' } },
      label(name, NAME, x + 1.5, y + 2),
    ]
  })
}

function deckRow(deck: Deck, width: number, square: number, isNamed: boolean): Row {
  const marks = [...deckMarks(deck, square), ...(isNamed ? roomNames(deck, square) : [])]
  return {
    height: HEADING + deck.rows * square + FOOT,
    marks: [
      label(deck.name.toUpperCase(), CAPTION, 0, HEADING - 3),
      at((width - deck.columns * square) / 2, HEADING, marks),
    ],
  }
}

const squareFor = ({ columns, rows }: Pick<Deck, 'columns' | 'rows'>, width: number, room: number): number =>
  Math.min(SQUARE.most, width / columns, (room - HEADING - FOOT) / rows)

/** Her main deck, if there is room for it. */
export function mainDeckRow(outline: Outline | undefined, width: number, room: number): Row {
  // The plan is not even derived for a card that has no room.
  if (!outline || squareFor(outline, width, room) < SQUARE.least) return gap(0)
  const deck = mainDeckOf(planFrom(outline))
  const square = squareFor(deck, width, room)
  return square < SQUARE.least ? gap(0) : deckRow(deck, width, square, false)
}

/** Shares her decks among some spaces, from the first. If they cannot all be shown, the main deck is. */
export function deckRows(outline: Outline | undefined, spaces: { width: number; room: number }[]): Row[][] {
  const all = outline ? planFrom(outline).decks : []
  const holds = ({ width, room }: (typeof spaces)[number], count: number): boolean =>
    all.every((deck) => squareFor(deck, width, room / count) >= SQUARE.least)
  const counts = spaces.map((space) => all.filter((_, at) => holds(space, at + 1)).length)
  const total = counts.reduce((sum, count) => sum + count, 0)
  const waiting = all.filter(({ id }) => total >= all.length || id !== 'upper')
  return spaces.map(({ width, room }, at) => {
    const decks = waiting.splice(0, counts[at])
    return decks.map((deck) => deckRow(deck, width, squareFor(deck, width, room / decks.length), true))
  })
}

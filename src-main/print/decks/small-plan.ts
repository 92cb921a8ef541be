import { buildOf } from '@shared/ships/decks/build'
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
      ...(isNamed ? [label(deck.name.toUpperCase(), CAPTION, 0, HEADING - 3)] : []),
      at((width - deck.columns * square) / 2, HEADING, marks),
    ],
  }
}

const squareFor = ({ columns, rows }: Pick<Deck, 'columns' | 'rows'>, width: number, room: number): number =>
  Math.min(SQUARE.most, width / columns, (room - HEADING - FOOT) / rows)

/** Without the names, ids and cargo that a small main deck does not show, so that most of a fleet share a few plans. */
function asSeenFromAbove(outline: Outline): Outline {
  if (outline.changes) return outline
  const weapons = outline.weapons.map(({ look, facing }) => ({ id: '', name: '', look, facing }))
  return { ...outline, weapons, load: buildOf(outline).below > 0 ? 0 : outline.load }
}

/** Her main deck, if there is room for it. */
export function mainDeckRow(outline: Outline | undefined, width: number, room: number): Row {
  // The plan is not even derived for a card that has no room.
  if (!outline || squareFor(outline, width, room) < SQUARE.least) return gap(0)
  const deck = mainDeckOf(planFrom(asSeenFromAbove(outline)))
  const square = squareFor(deck, width, room)
  return square < SQUARE.least ? gap(0) : deckRow(deck, width, square, false)
}

interface Space {
  width: number
  room: number
}

/** Shares her decks between two spaces, at one scale and as large as they can be. The main deck is the last to be left out. */
export function deckRows(outline: Outline | undefined, first: Space, second: Space): [Row[], Row[]] {
  const all = outline ? planFrom(outline).decks : []
  const needed = [...all].sort((a, b) => Number(a.id === 'upper') - Number(b.id === 'upper'))
  const squareIn = (decks: Deck[], { width, room }: Space): number =>
    Math.min(...decks.map((deck) => squareFor(deck, width, room / decks.length)))
  for (let count = all.length; count > 0; count--) {
    const shown = all.filter((deck) => needed.indexOf(deck) < count)
    const { here, there, square } = Array.from({ length: count + 1 }, (_, moved) => {
      const [here, there] = [shown.slice(0, count - moved), shown.slice(count - moved)]
      return { here, there, square: Math.min(squareIn(here, first), squareIn(there, second)) }
    }).reduce((best, other) => (other.square > best.square ? other : best))
    const rowsIn = (decks: Deck[], { width }: Space): Row[] => decks.map((deck) => deckRow(deck, width, square, true))
    if (square >= SQUARE.least) return [rowsIn(here, first), rowsIn(there, second)]
  }
  return [[], []]
}

import { isWeapon, type Deck, type Thing } from '../../ships/decks/model'
import { UNIT, type DeckLabel } from './inks'

/** A letter's usual width, as a share of its size. Whoever shows a label squeezes one that is wider than its plate. */
const LETTER = 0.55
const LINE_HEIGHT = 1.1

const widthOf = (text: string): number => [...text].reduce((sum, letter) => sum + (letter > '\u2e7f' ? 1 : LETTER), 0)

function halves(text: string): string[] {
  const gaps = [...text.matchAll(/ /g)].map(({ index }) => index)
  const [at] = gaps.sort((a, b) => Math.abs(a - text.length / 2) - Math.abs(b - text.length / 2))
  if (at !== undefined && Math.abs(at - text.length / 2) <= Math.max(4, text.length / 5))
    return [text.slice(0, at), text.slice(at + 1)]
  const letters = [...text]
  const half = Math.ceil(letters.length / 2)
  return letters.length <= 16 ? [text] : [letters.slice(0, half).join(''), letters.slice(half).join('')]
}

/** On one line if that leaves it large enough to read, else on two. A very long name loses its middle. */
function label(whole: string, x: number, y: number, room: number, largest: number, isRoom: boolean): DeckLabel {
  const letters = [...whole]
  const most = Math.round((room / 3.4) * Math.min(1, (LETTER * letters.length) / widthOf(whole) + 0.01))
  const text = letters.length > most ? `${letters.slice(0, most - 5).join('')}…${letters.slice(-4).join('')}` : whole
  const sizeOf = (lines: string[]): number => Math.min(largest, (room - 8) / Math.max(...lines.map(widthOf)))
  const lines = sizeOf([text]) >= largest * 0.72 ? [text] : halves(text)
  const size = Math.round(Math.min(sizeOf(lines), lines.length > 1 ? largest * 0.85 : largest) * 10) / 10
  const width = Math.max(...lines.map(widthOf)) * size + 8
  return { lines, x, y, size, width, height: size * (lines.length * LINE_HEIGHT + 0.15), isRoom }
}

function thingLabel(thing: Thing, { id, hull }: Deck): DeckLabel[] {
  const text = thing.look === 'stairs' ? (thing.decks[0] === id ? 'Down' : 'Up') : isWeapon(thing) ? thing.name : null
  if (text === null) return []
  const made = label(text, (thing.x + thing.width / 2) * UNIT, (thing.y + thing.height / 2) * UNIT, UNIT - 2, 15, false)
  // A weapon's name lies along the edge of its square that is nearer the keel.
  const inboard = thing.y + 0.5 <= hull.keel ? 1 : -1
  return [isWeapon(thing) ? { ...made, y: made.y + inboard * (UNIT / 2 - made.height / 2 - 1) } : made]
}

export function labelsOf(deck: Deck): DeckLabel[] {
  const rooms = deck.rooms.flatMap(({ name, label: at }) =>
    at ? [label(name, (at.x + at.width / 2) * UNIT, (at.y + 0.5) * UNIT, at.width * UNIT - 22, 21, true)] : [],
  )
  return [...rooms, ...deck.things.flatMap((thing) => thingLabel(thing, deck))]
}

export function baselineOf({ y, size, lines }: DeckLabel, row: number): number {
  return y + size * (0.3 + (row - (lines.length - 1) / 2) * LINE_HEIGHT)
}

import { cachedByContent } from '@shared/basics/cache'
import { deckLayers } from '@shared/papers/decks/draw-deck'
import { UNIT, type DeckLabel } from '@shared/papers/decks/inks'
import { baselineOf } from '@shared/papers/decks/labels'
import type { Deck } from '@shared/ships/decks/model'
import type { Mark, TextStyle } from '../marks'
import { label, SMALLEST_TYPE, widthOf } from '../type/fitting'

/** A whole deck without its words, at so many points to a square. */
export function deckMarks(deck: Deck, square: number): Mark[] {
  const { picture, columns, rows } = deck
  const drawn: Mark = { kind: 'plan', scale: square / UNIT, layers: deckLayers(deck) }
  if (!picture) return [drawn]
  return [
    { kind: 'picture', x: 0, y: 0, width: columns * square, height: rows * square, sha256: picture.sha256 },
    drawn,
  ]
}

export const labelMark = cachedByContent((one: DeckLabel, square: number): Mark => {
  const scale = square / UNIT
  const usual: TextStyle = { font: one.isRoom ? 'title' : 'bold', size: one.size * scale, ink: 'text' }
  const widest = Math.max(...one.lines.map((line) => widthOf(line, usual)))
  const width = Math.min(widest + 4, (one.width + 4) * scale)
  const style = { ...usual, size: Math.max(SMALLEST_TYPE, Math.floor((10 * usual.size * (width - 4)) / widest) / 10) }
  const [x, height] = [one.x * scale, one.height * scale]
  const marks: Mark[] = [
    { kind: 'box', x: x - width / 2, y: one.y * scale - height / 2, width, height, pen: { fill: 'parchment' } },
    ...one.lines.map((line, row) => label(line, style, x, baselineOf(one, row) * scale, 'centre')),
  ]
  return { kind: 'sealed', marks }
})

import { drawDamage, type DeckDamage } from '@shared/papers/decks/damage'
import { drawDeck } from '@shared/papers/decks/draw-deck'
import { DECK_INKS, UNIT, type DeckLabel, type DeckShape } from '@shared/papers/decks/inks'
import { baselineOf } from '@shared/papers/decks/labels'
import { pixelsPerSquare } from '@shared/papers/decks/vtt'
import { pictureUrl } from '@shared/records/picture-store'
import type { Deck } from '@shared/ships/decks/model'

type Pen = CanvasRenderingContext2D

function paint(pen: Pen, { d, fill, stroke, width = 1 }: DeckShape): void {
  const path = new Path2D(d)
  if (fill) Object.assign(pen, { fillStyle: DECK_INKS[fill][0] }).fill(path)
  if (stroke) Object.assign(pen, { strokeStyle: DECK_INKS[stroke][0], lineWidth: width }).stroke(path)
}

async function write(pen: Pen, label: DeckLabel): Promise<void> {
  const { x, y, width, height, size, lines, isRoom } = label
  const font = `700 ${size}px ${getComputedStyle(document.body).getPropertyValue(isRoom ? '--titling' : '--book')}`
  await document.fonts.load(font, lines.join(''))
  Object.assign(pen, { fillStyle: DECK_INKS.halo[0] }).fillRect(x - width / 2, y - height / 2, width, height)
  Object.assign(pen, { fillStyle: DECK_INKS.line[0], font, textAlign: 'center' })
  lines.forEach((line, row) => pen.fillText(line, x, baselineOf(label, row), width - 2))
}

/** A deck as a PNG in whole squares. It has no grid, and is clear outside the hull. */
export async function deckPng(deck: Deck, hasNames: boolean, damage: DeckDamage | null): Promise<Uint8Array> {
  const pixels = pixelsPerSquare(deck)
  const canvas = Object.assign(document.createElement('canvas'), {
    width: deck.columns * pixels,
    height: deck.rows * pixels,
  })
  const pen = Object.assign(canvas.getContext('2d')!, { lineCap: 'round', lineJoin: 'round' } as const)
  if (deck.picture) {
    const image = Object.assign(new Image(), { src: pictureUrl(deck.picture) })
    await image.decode()
    pen.drawImage(image, 0, 0, canvas.width, canvas.height)
  }
  pen.scale(pixels / UNIT, pixels / UNIT)
  const { floor, fixtures, labels } = drawDeck(deck)
  for (const shape of [...floor, ...fixtures, ...(damage ? drawDamage(deck, damage) : [])]) paint(pen, shape)
  for (const label of hasNames ? labels : []) await write(pen, label)
  const blob = await new Promise<Blob | null>((made) => canvas.toBlob(made))
  return new Uint8Array(await blob!.arrayBuffer())
}

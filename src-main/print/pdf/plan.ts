import { cached } from '@shared/basics/cache'
import type { DeckLayer } from '@shared/papers/decks/draw-deck'
import { DECK_INKS, type DeckInk, type DeckShape } from '@shared/papers/decks/inks'
import type { Palette } from '../inks'
import { packed } from './document'
import { rgb } from './operators'

const OPERATORS: Record<string, string> = { M: 'm', L: 'l', C: 'c', Z: 'h' }

/** A plan's paths use four absolute commands, so they need no parser: PDF only puts the letter last. */
function operatorsOf({ d, fill, stroke, width }: DeckShape, palette: Palette): string {
  const ink = (name: DeckInk): string => rgb(DECK_INKS[name][palette.deckInks])
  const path = d.replace(
    /([MLCZ])([^MLCZ]*)/g,
    (_, command: string, numbers: string) => `${numbers} ${OPERATORS[command]} `,
  )
  const pen = `${fill ? `${ink(fill)} rg ` : ''}${stroke ? `${ink(stroke)} RG ${width} w ` : ''}`
  return `${pen}${path}${fill ? (stroke ? 'B' : 'f') : 'S'}`
}

export function planOperators(shapes: DeckShape[], palette: Palette): string {
  return `1 J 1 j ${shapes.map((shape) => operatorsOf(shape, palette)).join('\n')}`
}

/** Packed once for each palette, and kept from one file to the next. */
export const planStream = cached((palette: Palette) =>
  cached((layer: DeckLayer) => packed(planOperators(layer.draw(), palette)), { keyOf: ({ key }) => key, most: 500 }),
)

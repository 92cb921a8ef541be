import * as z from 'zod'
import { oneOf } from '../../basics/fields'

export const PAPERS = ['letter', 'a4'] as const
export type Paper = (typeof PAPERS)[number]

/** What to cut along. Bleed comes with crop marks, since it hides the card's edge. */
const TRIMS = ['outline', 'crop-marks', 'bleed'] as const

/** The two edges are those that a two-sided printer flips on. */
const BACKS = ['none', 'long-edge', 'short-edge', 'fold'] as const
export type Backs = (typeof BACKS)[number]

export const MOST_COPIES = 100
export const MOST_OFFSET_MM = 5

const offset = z.number().min(-MOST_OFFSET_MM).max(MOST_OFFSET_MM).default(0)

/** How to print, whatever is printed: what a preset keeps. */
export const PrintOptions = z.object({
  paper: oneOf(PAPERS).default('letter'),
  inkSaving: z.boolean().default(false),
  /** Leaves the GM's secrets out of the file. */
  players: z.boolean().default(false),
  undamaged: z.boolean().default(false),
  /** Our drawing, even of a ship that has a picture of her own. */
  drawings: z.boolean().default(false),
  copies: z.int().min(1).max(MOST_COPIES).default(1),
  trim: oneOf(TRIMS).default('outline'),
  /** What a square of 5 ft. measures on paper. */
  square: oneOf(['inch', '25mm']).default('inch'),
  /** The feet to a square on the counter of a whole ship. */
  shipScale: z.int().min(5).max(1000).default(50),
  deckDamage: z.boolean().default(false),
  /** An encounter without its deck plans and counters. */
  noDecks: z.boolean().default(false),
  /** Left out, it is the layout's own way. */
  backs: oneOf(BACKS).optional(),
  /** Millimetres by which the backs move right and down, to make up for the printer's drift. */
  offsetX: offset,
  offsetY: offset,
})
export type PrintOptions = z.output<typeof PrintOptions>

export function isDuplex(backs: Backs | undefined): boolean {
  return backs === 'long-edge' || backs === 'short-edge'
}

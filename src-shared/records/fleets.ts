import * as z from 'zod'
import { kept } from '../basics/fields'

export const SIDES = ['party', 'ally', 'neutral', 'enemy'] as const
export type Side = (typeof SIDES)[number]

export const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'A colour is written like "#a32a20".')

/** Signal-flag colours that read on paper and on both themes. New fleets take them in turn. */
export const FLEET_COLOURS = {
  crimson: '#b3352b',
  navy: '#2f5f9e',
  green: '#2f7d5b',
  gold: '#b8860b',
  purple: '#7a4ba0',
  teal: '#1f8391',
  orange: '#c96419',
  slate: '#5f6b76',
} as const

export const Fleet = z.strictObject({ ...kept, colour, side: z.enum(SIDES) })
export type Fleet = z.output<typeof Fleet>

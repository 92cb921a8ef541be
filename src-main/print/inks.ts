import type { Ink as DrawingInk } from '@shared/drawings/drawing'

/** Layouts name their inks, so that one layout serves any palette. A drawing's `colour` is her fleet's. */
export type Ink = DrawingInk | 'text' | 'muted' | 'accent' | 'rule' | 'tint' | 'spent'

export type Palette = Record<Ink, string>

/** Every ink that carries words is dark enough to stay solid on a black-and-white printer. */
export const COLOUR: Palette = {
  text: '#17222e',
  muted: '#4a5560',
  accent: '#94231c',
  rule: '#aab1b7',
  tint: '#f0f1ec',
  spent: '#ecd5d1',
  paper: '#ffffff',
  line: '#17222e',
  hull: '#2b3a4a',
  timber: '#c9b08a',
  canvas: '#fbf8ef',
  colour: '#94231c',
  harm: '#b3261e',
  sea: '#7f9fb3',
}

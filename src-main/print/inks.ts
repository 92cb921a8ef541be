import type { DrawingInk as DrawingInk } from '@shared/papers/drawings/drawing'

type NamedInk =
  | DrawingInk
  | 'text'
  | 'muted'
  | 'accent'
  | 'rule'
  | 'tint'
  | 'spent'
  /** A dark field, and what is set on it. */
  | 'ground'
  | 'onGround'
  | 'gilt'
  | 'parchment'
  | 'wax'
  | 'bar'

/** Layouts name their inks, so that one layout serves any palette. A fleet's colour is given as it is. */
export type Ink = NamedInk | `#${string}`

export interface Palette {
  inks: Record<NamedInk, string>
  /** Which of a deck plan's two sets of inks it uses. */
  deckInks: 0 | 1
  /** What a fleet's colour prints as. */
  own(colour: string): string
}

/** Every ink that carries words is dark enough to stay solid on a black-and-white printer. */
export const COLOUR: Palette = {
  inks: {
    text: '#17222e',
    muted: '#4a5560',
    accent: '#94231c',
    rule: '#aab1b7',
    tint: '#f0f1ec',
    spent: '#ecd5d1',
    ground: '#1d2b3d',
    onGround: '#ffffff',
    gilt: '#b08d4a',
    parchment: '#fbf4e2',
    wax: '#94231c',
    bar: '#d9a441',
    paper: '#ffffff',
    line: '#17222e',
    hull: '#2b3a4a',
    timber: '#c9b08a',
    canvas: '#fbf8ef',
    colour: '#94231c',
    harm: '#b3261e',
    sea: '#7f9fb3',
  },
  deckInks: 0,
  own: (colour) => colour,
}

const [BLACK, GREY, PALE, WHITE] = ['#000000', '#808080', '#e3e3e3', '#ffffff']

/** Black lines on bare paper. */
export const INK_SAVING: Palette = {
  inks: {
    text: BLACK,
    muted: BLACK,
    accent: BLACK,
    rule: '#a6a6a6',
    tint: WHITE,
    spent: PALE,
    ground: WHITE,
    onGround: BLACK,
    gilt: GREY,
    parchment: WHITE,
    wax: WHITE,
    bar: WHITE,
    paper: WHITE,
    line: BLACK,
    hull: PALE,
    timber: WHITE,
    canvas: WHITE,
    colour: PALE,
    harm: BLACK,
    sea: GREY,
  },
  deckInks: 1,
  own: () => PALE,
}

export function colourOf(ink: Ink, { inks, own }: Palette): string {
  return ink.startsWith('#') ? own(ink) : inks[ink as NamedInk]
}

export function fleetInk(colour: string | null, otherwise: Ink): Ink {
  return (colour as Ink | null) ?? otherwise
}

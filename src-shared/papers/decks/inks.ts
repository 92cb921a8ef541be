/** Each ink of a plan, in colour and in black and white. A plan is a map, so it is the same in both themes. */
export const DECK_INKS = {
  line: ['#2b1d12', '#000000'],
  plank: ['#dfc294', '#ffffff'],
  plankLight: ['#e6cca2', '#ffffff'],
  plankDark: ['#d6b686', '#ffffff'],
  seam: ['#b4915f', '#d9d9d9'],
  floor: ['#c9a271', '#ffffff'],
  floorLight: ['#d1ac7d', '#ffffff'],
  floorDark: ['#c09866', '#ffffff'],
  floorSeam: ['#9f7847', '#d9d9d9'],
  shadow: ['#a17c4e', '#ffffff'],
  below: ['#e9e0cf', '#ffffff'],
  belowLine: ['#b5a78f', '#a6a6a6'],
  rail: ['#6b4226', '#c4c4c4'],
  wood: ['#9a6638', '#ffffff'],
  pale: ['#ecd7ab', '#ffffff'],
  dark: ['#3d2a1a', '#6e6e6e'],
  iron: ['#454c55', '#8c8c8c'],
  steel: ['#a3adb5', '#ffffff'],
  brass: ['#d9a93f', '#ffffff'],
  canvas: ['#f5eedb', '#ffffff'],
  red: ['#96352b', '#e3e3e3'],
  blue: ['#44667f', '#e3e3e3'],
  glass: ['#bfe0ea', '#ffffff'],
  fire: ['#f08a2c', '#ffffff'],
  harm: ['#c22d20', '#000000'],
  grid: ['#6b5233', '#808080'],
  halo: ['#f8f0dc', '#ffffff'],
} as const satisfies Record<string, [colour: string, plain: string]>

export type DeckInk = keyof typeof DECK_INKS

/** A drawing is in hundredths of a square. */
export const UNIT = 100

export interface DeckShape {
  /** SVG path data, with only M, L, C and Z. */
  d: string
  fill?: DeckInk
  stroke?: DeckInk
  width?: number
}

/** Words on a pale plate, centred on a point. */
export interface DeckLabel {
  lines: string[]
  x: number
  y: number
  size: number
  /** The plate's size. */
  width: number
  height: number
  isRoom: boolean
}

type Paths = string | string[]
const joined = (paths: Paths): string => (typeof paths === 'string' ? paths : paths.join(''))

export const filled = (paths: Paths, fill: DeckInk): DeckShape => ({ d: joined(paths), fill })
export const inked = (paths: Paths, fill: DeckInk, width = 1.3): DeckShape => ({
  d: joined(paths),
  fill,
  stroke: 'line',
  width,
})
export const stroked = (paths: Paths, width: number, stroke: DeckInk = 'line'): DeckShape => ({
  d: joined(paths),
  stroke,
  width,
})

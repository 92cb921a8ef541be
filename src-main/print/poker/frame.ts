import type { Portrait } from '@shared/papers/stat-block/model'
import { flow, tightest, type Block } from '../flow'
import { folio } from '../folio'
import { GM_MARK_WIDTH, gmMark } from '../gm-mark'
import { fleetInk, type Ink } from '../inks'
import { at, circle, gap, heightOf, stacked, type Mark, type Row, type TextStyle } from '../marks'
import { cameo } from '../portrait'
import { ruledLines } from '../card/sections'
import { ASIDE } from '../card/styles'
import { cachedByContent } from '@shared/basics/cache'
import type { Cut } from '../sheets'
import { headline, paragraph, shrunk, widthOf } from '../type/fitting'
import { tickedParagraph } from '../type/tick-box'

/** Three millimetres, so that a cut which is out by two touches no text. */
const PADDING = 9
const FOOT = 13
/** A card that stands alone has no number at its foot. */
const LONE_FOOT = 7
const CAMEO = 17

export interface PokerDensity {
  size: number
  leading: number
  /** The height of a part's or a check's line. */
  line: number
  gap: number
}

const DENSITIES: PokerDensity[] = [
  { size: 8, leading: 1.18, line: 13, gap: 5 },
  { size: 7.5, leading: 1.15, line: 12, gap: 4 },
  { size: 7, leading: 1.12, line: 11, gap: 3 },
  { size: 6.5, leading: 1.1, line: 10.5, gap: 2 },
]

const TITLE: TextStyle = { font: 'title', size: 13.5, ink: 'onGround' }
const SUBTITLE: TextStyle = { font: 'italic', size: 7.5, ink: 'onGround' }

export interface PokerFace {
  title: string
  subtitle: string
  colour: string | null
  /** A ship's picture, for the corner of her first card. */
  likeness?: Portrait
  hasSecrets: boolean | undefined
  blocks(width: number, density: PokerDensity): Block[]
  /** The same in less room, which is used if it saves a second card. */
  packed?(width: number, density: PokerDensity): Block[]
}

/** A dark band over a stripe of her fleet's colour, both running off the card's edges. */
function banner(
  title: string,
  subtitle: string,
  { colour, hasSecrets, likeness }: PokerFace,
  { width, bleed }: Cut,
): Row {
  const inner = width - 2 * PADDING
  const column = { x: 0, width: inner - (likeness ? (hasSecrets ? GM_MARK_WIDTH : 2 * CAMEO) + 2 : 0) }
  const beside = { x: 0, width: inner - GM_MARK_WIDTH - 3 }
  const words = stacked([
    gap(7.5),
    ...headline(title, hasSecrets ? shrunk(title, TITLE, beside.width, 10) : TITLE, hasSecrets ? beside : column, 22),
    ...paragraph([{ text: subtitle, style: shrunk(subtitle, SUBTITLE, column.width) }], { ...column, leading: 1.1 }),
    gap(3),
  ])
  const strip = (y: number, height: number, fill: Ink): Mark => ({
    kind: 'box',
    x: -PADDING - bleed,
    y,
    width: width + 2 * bleed,
    height,
    pen: { fill },
  })
  const height = Math.max(words.height, likeness ? 2 * CAMEO + 2 : 0)
  // The picture gives up its top to the GM's mark.
  const radius = hasSecrets ? CAMEO - 5 : CAMEO
  const [x, y] = [inner - (hasSecrets ? GM_MARK_WIDTH / 2 : CAMEO - 2), 2 * CAMEO + (hasSecrets ? 7 : 5.5) - radius]
  const picture = likeness
    ? [circle(x, y, radius, { fill: 'parchment', stroke: 'gilt', weight: 0.8 }), cameo(likeness, x, y, radius - 0.4)]
    : []
  return {
    height: height + 5,
    marks: [
      strip(-bleed, height + bleed + 1, 'ground'),
      strip(height, 2.5, fleetInk(colour, 'gilt')),
      ...picture,
      // Beside the title, since a poker card has no height to spare.
      at(inner - GM_MARK_WIDTH, likeness ? 6 : 8.5, gmMark(hasSecrets).marks),
      ...words.marks,
    ],
  }
}

/** As many 63 by 88 mm cards as the face's blocks need. */
export function pokerFronts(face: PokerFace, cut: Cut): Mark[][] {
  const { title, subtitle, blocks } = face
  const width = cut.width - 2 * PADDING
  // A long subtitle would crowd out the card, so it flows with the text instead.
  const isShort = widthOf(subtitle, SUBTITLE) < 1.8 * width
  const lead = isShort
    ? []
    : [{ rows: paragraph([{ text: subtitle, style: { ...SUBTITLE, size: 6.5, ink: 'text' } }], { x: 0, width }) }]
  const [first, later] = [
    banner(title, isShort ? subtitle : '', face, cut),
    banner(title, 'continued', { ...face, likeness: undefined }, cut),
  ]
  const headOf = (card: number): Row => (card === 0 ? first : later)
  const roomIn = (card: number): number => cut.height - FOOT - headOf(card).height
  const roomy = tightest(DENSITIES, (density) => [...lead, ...blocks(width, density)], roomIn)
  const packed =
    roomy.length > 1 && face.packed
      ? flow([...lead, ...face.packed(width, DENSITIES.at(-1)!)], () => roomIn(0) + FOOT - LONE_FOOT)
      : []
  const bodies = packed.length === 1 ? packed : roomy
  const outline: Mark = { kind: 'box', x: 0, y: 0, ...cut, pen: { stroke: 'muted', weight: 0.3 } }

  return bodies.map((rows, index) => [
    at(
      PADDING,
      0,
      stacked([headOf(index), ...rows, ruledLines(width, Math.max(0, roomIn(index) - heightOf(rows)))]).marks,
    ),
    at(PADDING, cut.height - 7.5, folio({ noun: 'Card', index, count: bodies.length }, width)),
    ...(cut.isOutlined ? [outline] : []),
  ])
}

/** Says whose words go on at the top of a card. */
export const resumption = cachedByContent((name: string, width: number): Row =>
  stacked(paragraph([{ text: `${name.replace(/[.:]$/, '')}, continued`, style: ASIDE }], { x: 0, width })),
)

/** A paragraph that a few bold words run into. */
export function runIn(
  lead: string,
  text: string,
  width: number,
  { size, leading, gap: between }: PokerDensity,
  isUsed?: boolean,
): Block {
  const style: TextStyle = { font: 'body', size, ink: 'text' }
  const spans = [
    { text: lead && `${lead} `, style: { ...style, font: 'bold', ink: 'accent' } } as const,
    { text, style },
  ]
  return {
    rows: tickedParagraph(spans, { x: 0, width, leading }, isUsed),
    divider: gap(between / 2 + 0.5),
    resumption: lead ? resumption(lead, width) : undefined,
  }
}

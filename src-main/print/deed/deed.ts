import type { DeedText } from '@shared/papers/print/layouts/deed'
import { headed, tightest, type Block } from '../flow'
import { folio } from '../folio'
import { paged } from '../form'
import { signatureLines } from '../handout/sections'
import { gmMark } from '../gm-mark'
import { at, gap, heightOf, horizontalLine, stacked, type Row, type TextStyle } from '../marks'
import { portrait, portraitHeight } from '../portrait'
import { PAPER_SIZES } from '../sheets'
import { headline, label, paragraph, widthOf, wrap } from '../type/fitting'
import { border, flourish, seal } from './ornaments'

const EDGE = 30
const MARGIN = { x: 92, y: 72 }
const TITLE: TextStyle = { font: 'title', size: 36, ink: 'accent' }
const PROSE: TextStyle = { font: 'italic', size: 13, ink: 'text' }
const SMALL: TextStyle = { font: 'book', size: 9.5, ink: 'text' }

/** Her picture gives way, and the owners close up, before the deed runs to a second leaf. */
const DENSITIES = [
  { picture: 240, size: 14, space: 12 },
  { picture: 200, size: 13, space: 8 },
  { picture: 160, size: 12, space: 6 },
  { picture: 110, size: 10.5, space: 3 },
]
type Density = (typeof DENSITIES)[number]

/** Centred, in the narrowest column that takes no more lines, so that no word is left alone on the last. */
function centred(text: string, style: TextStyle, width: number): Row[] {
  const spans = [{ text, style }]
  const count = wrap(spans, width).length
  let narrow = width
  while (count > 1 && narrow > width / 2 && wrap(spans, narrow - 10).length === count) narrow -= 10
  return paragraph(spans, { x: (width - narrow) / 2, width: narrow, align: 'centre', leading: 1.3 })
}

/** A name, and a fine line that leads to its shares. With no owners, the lines are left for a pen. */
function ownerRows(owners: DeedText['owners'], width: number, size: number): Row[] {
  const [left, right] = [width * 0.14, width * 0.86]
  const leader = { stroke: 'gilt', weight: 0.5 } as const
  if (owners.length === 0) return Array<Row>(3).fill({ height: 22, marks: [horizontalLine(left, right, 20, leader)] })
  return owners.map(({ name, shares }) => {
    const [style, sharesStyle] = [{ font: 'title', size, ink: 'text' } as const, { ...PROSE, size }]
    const end = right - widthOf(shares, sharesStyle) - 6
    const words = stacked(paragraph([{ text: name, style }], { x: left, width: end - left, leading: 1.3 }))
    const start = left + wrap([{ text: name, style }], end - left).at(-1)!.width + 6
    const baseline = words.height - size * 0.35
    return {
      ...words,
      marks: [
        ...words.marks,
        ...(start < end ? [horizontalLine(start, end, baseline, leader)] : []),
        label(shares, sharesStyle, right, baseline, 'right'),
      ],
    }
  })
}

function blocks(deed: DeedText, width: number, { picture, size, space }: Density): Block[] {
  const ornament = { height: 8 + 2 * space, marks: [at(width / 2, 4 + space, flourish(110))] }
  const likeness = {
    height: portraitHeight(picture),
    marks: [portrait(deed.likeness, (width - picture) / 2, 0, picture)],
  }
  const prose = (text: string): Block => ({
    rows: centred(text, { ...PROSE, size: Math.min(size, PROSE.size) }, width),
    divider: gap(space),
  })
  const chain = deed.chain.flatMap((link) => centred(link, SMALL, width))
  const chainTitle = stacked(centred('Her Chain of Title', { ...TITLE, size: 11 }, width))
  return [
    {
      rows: [
        ...centred(deed.registry, { font: 'title', size: 11, ink: 'text' }, width),
        ...centred('Deed of Ownership', TITLE, width),
      ],
    },
    { rows: [likeness], divider: gap(space / 2) },
    prose(deed.opening),
    {
      rows: headline(deed.ship, { ...TITLE, size: 30, ink: 'text' }, { x: 0, width, align: 'centre' }, 60),
      divider: gap(space / 2),
    },
    { ...prose(deed.recital), divider: gap(space / 2) },
    { rows: ownerRows(deed.owners, width, size), divider: gap(space) },
    ...(chain.length > 0 ? [{ ...headed(chainTitle, { rows: chain }), divider: ornament }] : []),
  ]
}

function attestation({ closing }: DeedText, width: number): Row {
  const hands = signatureLines(['Harbourmaster', 'Witness'], { ...PROSE, size: 10 }, width, 110)
  return stacked([
    gap(12),
    ...centred(closing, { ...PROSE, size: 11.5 }, width),
    { height: 100, marks: [at(0, 22, hands.marks), at(width / 2, 47, seal())] },
  ])
}

export const deed = paged<'deed'>(function* (content, { paper }) {
  const size = PAPER_SIZES[paper]
  const width = size.width - 2 * MARGIN.x
  const room = size.height - 2 * MARGIN.y
  const foot = attestation(content, width)
  const frames = tightest(
    DENSITIES,
    (density) => [...blocks(content, width, density), { rows: [foot] }],
    () => room,
  )
  for (const [index, rows] of frames.entries()) {
    // The seal stands at the foot, and what room is left is shared out above it.
    const air = gap(rows.includes(foot) ? Math.min(40, (room - heightOf(rows)) / 3) : 0)
    const spaced = [air, ...rows.flatMap((row) => (row === foot ? [air, row] : [row]))]
    yield {
      size,
      marks: [
        at(EDGE, EDGE, border({ width: size.width - 2 * EDGE, height: size.height - 2 * EDGE })),
        at(MARGIN.x, MARGIN.y - 12, gmMark(content.hasSecrets).marks),
        at(MARGIN.x, MARGIN.y, stacked(spaced).marks),
        at(MARGIN.x, MARGIN.y + room + 10, folio({ noun: 'Page', index, count: frames.length }, width)),
      ],
    }
  }
})

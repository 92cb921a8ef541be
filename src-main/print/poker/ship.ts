import { sum } from '@shared/basics/money/money'
import type { StatBlock, Vital } from '@shared/papers/stat-block/model'
import { pokerBack } from '../back'
import { cardTexts, stopped } from '../card/sections'
import { CAPTION, HEAVY_RULE } from '../card/styles'
import type { Block } from '../flow'
import type { CardDesign } from '../form'
import { gap, horizontalLine, stacked, type Row } from '../marks'
import { cachedByContent } from '@shared/basics/cache'
import { headline, paragraph } from '../type/fitting'
import { pokerFronts, runIn, type PokerDensity } from './frame'
import { packedPartBlocks } from './packed-parts'
import { pokerPartBlocks } from './parts'

const SHORT_LABELS: Partial<Record<Vital['key'], string>> = { initiative: 'Init.' }

const vitalsRow = cachedByContent((vitals: Vital[], width: number): Row => {
  // The crew gets two shares of the width, so that "42 (needs 40)" stays on one line.
  const shares = vitals.map(({ key }) => (key === 'crew' ? 2 : 1))
  const each = (width + 4) / sum(shares)
  const columns = vitals.map(({ key, label, value, isLow }, index) => {
    const column = {
      x: sum(shares.slice(0, index)) * each - 1.5,
      width: shares[index]! * each - 1,
      align: 'centre',
      leading: 1.1,
    } as const
    return stacked([
      ...paragraph([{ text: (SHORT_LABELS[key] ?? label).toUpperCase(), style: CAPTION }], column),
      ...headline(value, { font: 'bold', size: 8, ink: isLow ? 'accent' : 'text' }, column, 9),
    ])
  })
  return { height: Math.max(...columns.map(({ height }) => height)), marks: columns.flatMap(({ marks }) => marks) }
})

function blocks(block: StatBlock, width: number, density: PokerDensity, parts: Block[]): Block[] {
  const heavy = {
    height: density.gap + 1,
    marks: [horizontalLine(0, width, (density.gap + 1) / 2, { ...HEAVY_RULE, weight: 0.7 })],
  }
  const centred = (text: string, style = CAPTION): Block => ({
    rows: paragraph([{ text, style }], { x: 0, width, align: 'centre', leading: 1.15 }),
    divider: gap(0.5),
  })
  const scores = block.abilities.slice(0, 3).map(({ label, value }) => `${label} ${value}`)
  const sections = block.sections.flatMap((section) =>
    section.brief === '' ? [] : [{ ...section, text: section.brief ?? section.text }],
  )
  const prose = cardTexts({ ...block, sections }).map(({ caption, name, text, isUsed }) =>
    runIn(stopped(name || caption), text, width, density, isUsed),
  )
  const ruled = ([first, ...rest]: Block[]): Block[] => (first ? [{ ...first, divider: heavy }, ...rest] : [])
  return [
    {
      rows: [
        vitalsRow(
          block.vitals.filter(({ key }) => key !== 'hold'),
          width,
        ),
      ],
    },
    centred(scores.join(' · '), { font: 'body', size: 6.5, ink: 'text' }),
    centred(block.alerts.join(' · ').toUpperCase()),
    ...ruled(parts),
    ...ruled(prose),
  ]
}

/** All that a fight needs of a ship, on a playing card. */
export const pokerShip: CardDesign<StatBlock> = {
  stock: 'poker',
  fronts: (block, cut) =>
    pokerFronts(
      {
        title: block.name,
        subtitle: block.kindLine.replace(/ vehicle(?=[^·]*$)/, ''),
        colour: block.colour,
        likeness: block,
        hasSecrets: block.hasSecrets,
        blocks: (width, density) => blocks(block, width, density, pokerPartBlocks(block.parts, width, density)),
        packed: (width, density) => blocks(block, width, density, packedPartBlocks(block.parts, width)),
      },
      cut,
    ),
  back: (block, cut) => pokerBack(block.name, block, cut),
}

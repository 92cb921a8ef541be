import type { OfficerCard } from '@shared/papers/print/layouts/officers'
import { pokerBack } from '../back'
import { ASIDE, blank, CAPTION, HAIRLINE, HEAVY_RULE } from '../card/styles'
import type { Block } from '../flow'
import type { CardDesign } from '../form'
import { gap, horizontalLine, stacked, type Row, type TextStyle } from '../marks'
import { headline, label, paragraph } from '../type/fitting'
import { pokerFronts, type PokerDensity } from './frame'

const NAME: TextStyle = { font: 'title', size: 11, ink: 'text' }

function holder({ holder: name, level }: OfficerCard, width: number): Block {
  const empty = { height: 16, marks: [blank(0, 1, width, 13), label('name', ASIDE, 3, 9.8)] }
  return {
    rows: [
      gap(1),
      ...(name === null ? [empty] : headline(name, NAME, { x: 0, width }, 20)),
      ...paragraph([{ text: level, style: ASIDE }], { x: 0, width }),
    ],
  }
}

function checkRow(
  { name, skill, modifier }: OfficerCard['checks'][number],
  width: number,
  { size, line }: PokerDensity,
): Row {
  const baseline = line / 2 + 2.4
  return {
    height: line,
    marks: [
      modifier
        ? label(modifier, { font: 'bold', size: size + 1.5, ink: 'text' }, 15, baseline, 'right')
        : blank(0, 0.7, 16, line - 1.4),
      label(name, { font: 'bold', size: Math.min(size, 7.5), ink: 'text' }, 19, baseline),
      label(skill, { ...ASIDE, size: 6.5 }, width, baseline, 'right'),
    ],
  }
}

function actionBlock(
  { name, takes, test, effect, rest }: OfficerCard['actions'][number],
  width: number,
  density: PokerDensity,
): Block {
  const style: TextStyle = { font: 'body', size: density.size, ink: 'text' }
  const column = { x: 0, width, leading: density.leading }
  const title = {
    height: 12,
    marks: [label(name, { ...NAME, size: 9.5 }, 0, 9), label(takes.toUpperCase(), CAPTION, width, 9, 'right')],
  }
  const used = {
    height: 10,
    marks: [blank(0, 2, 7, 7), label(`Used, until ${rest}`, { ...ASIDE, size: 6.5 }, 10, 7.8)],
  }
  const text = paragraph(
    [
      { text: test && `${test} `, style: { ...style, font: 'bold' } },
      { text: effect, style },
    ],
    column,
  )
  return {
    rows: [stacked([title, ...text, used])],
    divider: { height: density.gap, marks: [horizontalLine(0, width, density.gap / 2, HAIRLINE)] },
  }
}

function blocks(card: OfficerCard, width: number, density: PokerDensity): Block[] {
  const divider = {
    height: density.gap + 1,
    marks: [horizontalLine(0, width, (density.gap + 1) / 2, { ...HEAVY_RULE, weight: 0.7 })],
  }
  return [
    holder(card, width),
    { rows: card.checks.map((check) => checkRow(check, width, density)), divider },
    ...card.actions.map((action, index) => ({
      ...actionBlock(action, width, density),
      ...(index === 0 && { divider }),
    })),
  ]
}

/** A role's checks and actions, with its holder's own numbers. */
export const officer: CardDesign<OfficerCard> = {
  stock: 'poker',
  fronts: (card, cut) =>
    pokerFronts(
      {
        title: card.role,
        subtitle: card.ship,
        colour: card.likeness.colour,
        hasSecrets: card.hasSecrets,
        blocks: (width, density) => blocks(card, width, density),
      },
      cut,
    ),
  back: ({ role, likeness }, cut) => pokerBack(role, likeness, cut),
}

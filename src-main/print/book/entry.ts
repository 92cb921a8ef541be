import type { Section, StatBlock, StatPart } from '@shared/papers/stat-block/model'
import { acWords, hpWords } from '@shared/papers/stat-block/part-text'
import { vitalLine } from '@shared/papers/stat-block/vitals'
import { batteries, batteryName } from '../batteries'
import { stopped } from '../card/sections'
import { headed, type Block } from '../flow'
import { at, gap, horizontalLine, stacked, type Row, type TextStyle } from '../marks'
import { portrait, portraitHeight } from '../portrait'
import { headline, label, paragraph, shrunk } from '../type/fitting'
import { tickedParagraph } from '../type/tick-box'

const BODY: TextStyle = { font: 'body', size: 9, ink: 'text' }
const TERM: TextStyle = { font: 'bold', size: 9, ink: 'accent' }
const LEAD: TextStyle = { font: 'boldItalic', size: 9, ink: 'text' }
const PICTURE_WIDTH = 72

const KIND_WORDS: Partial<Record<StatPart['kind'], string>> = {
  control: 'Control',
  movement: 'Movement',
  weapon: 'Weapon',
  ram: 'Weapon',
}

function taperedRule(width: number): Row {
  return { height: 9, marks: [{ kind: 'path', x: 0, y: 3.4, d: `M0 0L${width} 1.1L0 2.2Z`, pen: { fill: 'accent' } }] }
}

function line(lead: string, style: TextStyle, text: string, width: number, isUsed?: boolean): Row[] {
  return tickedParagraph(
    [
      { text: `${lead} `, style },
      { text, style: BODY },
    ],
    { x: 0, width },
    isUsed,
  )
}

function titled(title: string, blocks: Block[], width: number): Block[] {
  const words = headline(title, { font: 'title', size: 11.5, ink: 'accent' }, { x: 0, width }, 26)
  const heading = stacked([
    ...words,
    { height: 3, marks: [horizontalLine(0, width, 0.3, { stroke: 'accent', weight: 0.5 })] },
  ])
  return blocks.map((block, index) => (index === 0 ? { ...headed(heading, block), divider: gap(6) } : block))
}

function masthead(block: StatBlock, width: number): Row {
  const column = { x: 0, width: width - PICTURE_WIDTH - 4 }
  const words = stacked([
    ...headline(block.name, { font: 'title', size: 18, ink: 'accent' }, column, 36),
    ...paragraph(
      [{ text: block.kindLine, style: shrunk(block.kindLine, { ...BODY, font: 'italic' }, column.width, 8) }],
      column,
    ),
  ])
  const height = Math.max(words.height, portraitHeight(PICTURE_WIDTH))
  return {
    height,
    marks: [at(0, height - words.height, words.marks), portrait(block, width - PICTURE_WIDTH, 0, PICTURE_WIDTH)],
  }
}

function scores(abilities: StatBlock['abilities'], width: number): Row {
  const each = width / abilities.length
  const marks = abilities.flatMap(({ label: name, value }, index) => [
    label(name, TERM, (index + 0.5) * each, 8, 'centre'),
    label(value, shrunk(value, BODY, each - 3), (index + 0.5) * each, 19, 'centre'),
  ])
  return { height: 22, marks }
}

function partBlocks(battery: StatPart[], width: number): Block[] {
  const { kind, fullSpeed, text, prose } = battery[0]!
  const groups = batteries(battery, Infinity, hpWords)
  const hp =
    groups.length === 1
      ? `${hpWords(battery[0]!)}${battery.length > 1 ? ' each' : ''}`
      : groups.map((parts) => `${batteryName(parts)}: ${hpWords(parts[0]!)}`).join('; ')
  const rows = [
    ...line('Armor Class', TERM, acWords(battery[0]!) || '?', width),
    ...line('Hit Points', TERM, hp, width),
    ...(fullSpeed ? line('Full Speed', TERM, fullSpeed, width) : []),
    ...paragraph([{ text, style: BODY }], { x: 0, width }),
    ...paragraph([{ text: prose, style: { ...BODY, font: 'italic' } }], { x: 0, width }),
  ]
  return titled(
    [KIND_WORDS[kind], batteryName(battery)].filter(Boolean).join(': '),
    [{ rows, staysWhole: rows.length < 7 }],
    width,
  )
}

/** One ship in the order of the fifth-edition books. */
export function entryBlocks(block: StatBlock, width: number): Block[] {
  const among = (...keys: Section['key'][]): Section[] => block.sections.filter(({ key }) => keys.includes(key))
  const terms = (sections: Section[]): Row[] => sections.flatMap(({ label, text }) => line(label, TERM, text, width))
  const runIns = (sections: Pick<Section, 'label' | 'text' | 'isUsed'>[]): Block[] =>
    sections.map(({ label, text, isUsed }) => ({
      rows: line(stopped(label), LEAD, text, width, isUsed),
      divider: gap(3),
    }))
  const ruled = (rows: Row[]): Block => ({ rows, divider: taperedRule(width) })
  const state = block.alerts.length > 0 ? line('Condition', TERM, block.alerts.join(', '), width) : []
  const vitals = block.vitals.flatMap((vital) => [
    ...line(vital.label, TERM, vitalLine(vital), width),
    ...(vital.full ? line(`Full ${vital.label}`, TERM, vital.full, width) : []),
  ])
  const secret = block.secret ? [{ label: 'GM only', text: block.secret }] : []
  const [trait, ...traits] = runIns(among('trait'))
  return [
    { rows: [masthead(block, width)] },
    ruled([...vitals, ...state]),
    ruled(block.abilities.length > 0 ? [scores(block.abilities, width)] : []),
    ruled(terms([...among('defences'), ...among('officers', 'crew', 'refits')])),
    ...(trait ? [ruled(trait.rows), ...traits] : []),
    ...titled('Actions', runIns(among('turn', 'action')), width),
    ...batteries(block.parts, Infinity).flatMap((battery) => partBlocks(battery, width)),
    ...titled(
      'Notes',
      [
        ...among('notes').map(({ text }) => ({ rows: paragraph([{ text, style: BODY }], { x: 0, width }) })),
        ...runIns(secret),
      ],
      width,
    ),
  ]
}

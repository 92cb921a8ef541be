import { figure } from '../../../basics/text/words'
import type { StatBlock, StatPart } from '../../stat-block/model'
import { NO_FIGURE } from '../../stat-block/vitals'
import { asReferences } from '../html'
import { columnsOf, pagedMarkdown, markdownParagraph, piecesOf, type Chunk } from './paging'

/** All that Markdown or Homebrewery reads as markup, and what would start a list or a rule at the head of a line. */
const MARKUP = /[\\`*_{}[\]<>|#$~^&@]|:(?! )|(?<=:):|^[=:]|^[-+](?!\d)|(?<=^\d{1,9})[.)](?!\d)|(?<=www)\./gi

/** Backslashes would not stop Homebrewery's variables and page breaks, which it reads before the Markdown. */
function escaped(text: string): string {
  return asReferences(text.replace(/[\s\p{Cc}]+/gu, ' ').trim(), MARKUP)
}

function heading(level: 2 | 3, text: string): Chunk {
  const chunk = markdownParagraph(`${'#'.repeat(level)} ${escaped(text)}`, text, level === 2 ? 2.2 : 1.7)
  // A heading has a margin above it too.
  return { ...chunk, lines: chunk.lines + 0.5, leads: true }
}

function terms(rows: readonly [term: string, value: string][]): Chunk {
  const chunks = rows.map(([term, value]) => markdownParagraph(`**${term}** :: ${escaped(value)}`, `${term} ${value}`))
  return {
    markdown: chunks.map(({ markdown }) => markdown).join('\n'),
    lines: chunks.reduce((total, { lines }) => total + lines - 0.5, 0.5),
  }
}

function prose(text: string, label = ''): Chunk[] {
  const [first = '', ...rest] = text.split(/[\r\n]+/).flatMap(piecesOf)
  const lead = label && `***${escaped(label).replace(/\.$/, '')}.*** `
  return [
    ...(label || first ? [markdownParagraph(`${lead}${escaped(first)}`.trim(), `${label} ${first}`)] : []),
    ...rest.map((piece) => markdownParagraph(escaped(piece), piece)),
  ]
}

const RULE: Chunk = { markdown: '___', lines: 1 }

function abilityTable({ abilities }: StatBlock): Chunk[] {
  const row = (cells: string[]): string => `| ${cells.join(' | ')} |`
  const rows = [abilities.map(({ label }) => label), abilities.map(() => ':-:'), abilities.map(({ value }) => value)]
  return abilities.length === 0 ? [] : [{ markdown: rows.map(row).join('\n'), lines: 3 }, RULE]
}

/** Neighbours that are alike in every figure are told once. */
function alike(parts: readonly StatPart[]): StatPart[][] {
  const keyOf = ({ kindName, ac, hp, maxHp, text, prose }: StatPart): string =>
    JSON.stringify([kindName, ac, hp, maxHp, text, prose])
  const groups: StatPart[][] = []
  for (const part of parts) {
    const last = groups.at(-1)
    if (last && keyOf(last[0]!) === keyOf(part)) last.push(part)
    else groups.push([part])
  }
  return groups
}

function partChunks(group: StatPart[]): Chunk[] {
  const { name, kindName, ac, hp, maxHp, sharesHull, text, prose: own } = group[0]!
  const points =
    hp === null || maxHp === null ? NO_FIGURE : hp === maxHp ? figure(hp) : `${figure(hp)} of ${figure(maxHp)}`
  const figures = terms([
    ['Armor Class', ac === null ? NO_FIGURE : String(ac)],
    ['Hit Points', sharesHull ? "the hull's" : `${points}${group.length > 1 && hp !== null ? ' each' : ''}`],
  ])
  return [
    heading(3, group.length > 1 ? `${kindName} (${group.length})` : name),
    ...(ac === null && hp === null ? [] : [{ ...figures, leads: text !== '' }]),
    ...prose(text),
    ...prose(own),
  ]
}

function chunksOf(block: StatBlock): Chunk[] {
  const kind = [block.kindLine, ...block.alerts].join(' · ')
  return [
    heading(2, block.name),
    markdownParagraph(`*${escaped(kind)}*`, kind),
    RULE,
    terms(
      block.vitals.map(({ key, label, value, note }) => [
        label,
        key === 'hold' ? `${value} ${note}` : note ? `${value} (${note})` : value,
      ]),
    ),
    RULE,
    ...abilityTable(block),
    ...alike(block.parts).flatMap(partChunks),
    heading(3, 'Actions and Traits'),
    ...block.sections.flatMap(({ label, text }) => prose(text, label)),
  ]
}

/** Each ship starts a column, and runs on in a new frame where one is not enough. */
export function writeHomebrewery(blocks: readonly StatBlock[]): string {
  const columns = blocks.flatMap((block) => columnsOf(chunksOf(block), heading(3, `${block.name}, continued`)))
  return pagedMarkdown(
    columns.map((chunks) => `{{monster,frame\n${chunks.map(({ markdown }) => markdown).join('\n\n')}\n}}`),
  )
}

import { figure } from '../../../basics/text/words'
import type { Section, StatBlock, StatPart } from '../../stat-block/model'
import { NO_FIGURE, vitalLine } from '../../stat-block/vitals'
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

type Term = [term: string, value: string]

const termIf = (term: string, value?: string): Term[] => (value ? [[term, value]] : [])

function terms(rows: readonly Term[]): Chunk {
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
  const keyOf = ({ kindName, ac, hp, maxHp, fullSpeed, text, prose }: StatPart): string =>
    JSON.stringify([kindName, ac, hp, maxHp, fullSpeed, text, prose])
  const groups: StatPart[][] = []
  for (const part of parts) {
    const last = groups.at(-1)
    if (last && keyOf(last[0]!) === keyOf(part)) last.push(part)
    else groups.push([part])
  }
  return groups
}

function partChunks(group: StatPart[]): Chunk[] {
  const { name, kindName, ac, hp, maxHp, sharesHull, fullSpeed, text, prose: own } = group[0]!
  const points =
    hp === null || maxHp === null ? NO_FIGURE : hp === maxHp ? figure(hp) : `${figure(hp)} of ${figure(maxHp)}`
  const defence: Term[] = [
    ['Armor Class', ac === null ? NO_FIGURE : String(ac)],
    ['Hit Points', sharesHull ? "the hull's" : `${points}${group.length > 1 && hp !== null ? ' each' : ''}`],
  ]
  const rows = [...(ac === null && hp === null ? [] : defence), ...termIf('Full Speed', fullSpeed)]
  return [
    heading(3, group.length > 1 ? `${kindName} (${group.length})` : name),
    ...(rows.length === 0 ? [] : [{ ...terms(rows), leads: text !== '' }]),
    ...prose(text),
    ...prose(own),
  ]
}

const isAction = ({ key }: Section): boolean => key === 'turn' || key === 'action'

function headed(title: string, sections: readonly Section[]): Chunk[] {
  return sections.length === 0 ? [] : [heading(3, title), ...sections.flatMap(({ label, text }) => prose(text, label))]
}

function chunksOf(block: StatBlock): Chunk[] {
  const kind = [block.kindLine, ...block.alerts].join(' · ')
  return [
    heading(2, block.name),
    markdownParagraph(`*${escaped(kind)}*`, kind),
    RULE,
    terms(
      block.vitals.flatMap((vital): Term[] => [
        [vital.label, vitalLine(vital)],
        ...termIf(`Full ${vital.label}`, vital.full),
      ]),
    ),
    RULE,
    ...abilityTable(block),
    ...alike(block.parts).flatMap(partChunks),
    ...headed('Actions', block.sections.filter(isAction)),
    ...headed(
      'Traits',
      block.sections.filter((section) => !isAction(section)),
    ),
  ]
}

/** Each ship starts a column, and runs on in a new frame where one is not enough. */
export function writeHomebrewery(blocks: readonly StatBlock[]): string {
  const columns = blocks.flatMap((block) => columnsOf(chunksOf(block), heading(3, `${block.name}, continued`)))
  return pagedMarkdown(
    columns.map((chunks) => `{{monster,frame\n${chunks.map(({ markdown }) => markdown).join('\n\n')}\n}}`),
  )
}

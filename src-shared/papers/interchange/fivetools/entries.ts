import type { TextBlock } from '../../../records/designs'
import { fieldsOf, isLoose, itemsOf, wordsOf, type Loose } from '../loose'
import { plainText } from './tags'

/** The books end a heading with a full stop or a colon; our layouts add their own. */
export function entryName(entry: unknown): string {
  return plainText(wordsOf(fieldsOf(entry).name)).replace(/[.:]$/, '')
}

function bodyOf(entry: Loose): unknown[] {
  return [entry.headerEntries, entry.entry, entry.entries, entry.items, entry.footerEntries].flatMap(itemsOf)
}

function tableLines({ caption, colLabels, rows, footnotes }: Loose): string[] {
  const line = (row: unknown): string =>
    itemsOf(isLoose(row) ? row.row : row)
      .map((cell) => linesIn(cell).join(' '))
      .join(' | ')
  return [...linesIn(caption), line(colLabels), ...itemsOf(rows).map(line), ...linesIn(footnotes)].filter(Boolean)
}

/** An object's attack is kept in pieces, with its kind as a code such as "RW". */
function attackLine({ attackType, attackEntries, hitEntries }: Loose): string {
  const hit = linesIn(hitEntries)
  const kind = `{@atk ${wordsOf(attackType).toLowerCase()}}`
  return [...linesIn([kind, attackEntries]), ...(hit.length > 0 ? ['Hit:', ...hit] : [])].join(' ')
}

function objectLines(entry: Loose): string[] {
  if (entry.type === 'table') return tableLines(entry)
  if (entry.type === 'attack') return [attackLine(entry)]
  if (entry.type === 'link') return linesIn(entry.text)
  if (isLoose(entry.roll) && entry.entry == null) {
    const { exact, min, max } = entry.roll
    return [wordsOf(exact) || `${wordsOf(min)}–${wordsOf(max)}`]
  }
  if (entry.type === 'list')
    return bodyOf(entry).flatMap((item) =>
      linesIn(item).map((line, place) => (place === 0 && !entryName(item) ? `• ${line}` : line)),
    )
  if (entry.type === 'inline' || entry.type === 'inlineBlock') return [linesIn(bodyOf(entry)).join(' ')]
  const [opening, ...rest] = linesIn(bodyOf(entry))
  const name = entryName(entry)
  return [[name && `${name}.`, opening].filter(Boolean).join(' '), ...rest].filter(Boolean)
}

function linesIn(entry: unknown): string[] {
  if (Array.isArray(entry)) return entry.flatMap(linesIn)
  return isLoose(entry) ? objectLines(entry) : [plainText(wordsOf(entry))].filter(Boolean)
}

/** Nested entries as plain text, a paragraph to a line. Pictures leave nothing. */
export function entryText(entries: unknown): string {
  return linesIn(entries).join('\n')
}

/** Each named entry is a textBlock, and so is each run of paragraphs between them. */
export function entryBlocks(entries: unknown): TextBlock[] {
  const textBlocks: TextBlock[] = []
  const isNamedList = (entry: unknown): entry is Loose =>
    isLoose(entry) && entry.type === 'list' && bodyOf(entry).some(entryName)
  for (const entry of itemsOf(entries).flatMap((each) => (isNamedList(each) ? bodyOf(each) : [each]))) {
    const name = entryName(entry)
    const text = entryText(name ? { ...fieldsOf(entry), name: '' } : entry)
    const last = textBlocks.at(-1)
    if (!name && text && last?.name === '') last.text += `\n${text}`
    else if (name || text) textBlocks.push({ name, text })
  }
  return textBlocks
}

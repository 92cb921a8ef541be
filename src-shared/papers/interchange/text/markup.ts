import { unmarked } from './inline'
import { bareLabel, kindLineOf, statIn } from './labels'
import { UNMARKED, type Line } from './line'

/** What a reader of the page never sees: how each opens, and how it closes. */
const UNSEEN = new Map([
  ['<!--', '-->'],
  ['%%', '%%'],
  ['<style', '</style>'],
  ['```css', '```'],
  ['```metadata', '```'],
  ['```dataview', '```'],
])
const OPENS_UNSEEN = new RegExp([...UNSEEN.keys()].join('|'), 'g')

const FRONT_MATTER = /^\s*---\n(?=[\w-]+:)[^]*?\n---(?=\n|$)/
const QUOTED = /^(?: {0,8}>){1,20} ?/
const FENCE = /^(?:`{3,}|~{3,})(\S*)/
const ONLY_MARKUP = /^(?:[-_*=: |]+|\\(?:page|column)\w*(?: ?\{.*)?|\^[\w-]+|(?:collapse|icon|color|layout): \S+)$/
const BULLET = /^(?:[-*+•▪●◦]|\[!\w+\]) +/
const CALLOUT = /^\[! ?([\w-]+)[^\]]{0,80}\][-+]? ?/
const HTML_HEADING = /^<h([1-6])\b[^<>]*>/i

const blanked = (text: string): string => text.replace(/[^\n]+/g, '')

/** Line breaks stay, so that each line keeps its place in the file. */
function withoutUnseen(text: string): string {
  const pieces: string[] = []
  const unclosed = new Set<string>()
  let from = 0
  for (const { 0: opening, index } of text.matchAll(OPENS_UNSEEN)) {
    if (index < from || unclosed.has(opening)) continue
    const closing = UNSEEN.get(opening)!
    const end = text.indexOf(closing, index + opening.length)
    if (end < 0) unclosed.add(opening)
    else {
      pieces.push(text.slice(from, index), blanked(text.slice(index, end)))
      from = end + closing.length
    }
  }
  return pieces.join('') + text.slice(from)
}

/** Obsidian's plugins and properties write a stat block as YAML. */
function fromFields(line: string): string {
  return line
    .replace(/^(?:title|name): +(?=\S)/, '###### ')
    .replace(/^- name: +(.{1,200})/, '***$1.***')
    .replace(/^desc: +|^(?:traits|actions):$/, (field) => (field.startsWith('desc') ? '' : `**${field}**`))
    .replace(/^stats: *\[([\d, ]{1,40})\]$/, 'STR DEX CON INT WIS CHA $1')
    .replace(/^([a-z]+_[a-z]+): /, (field) => field.replace('_', ' '))
    .replace(/^([a-z ]{2,30}: |#+ |)"([^"]*)"$/, '$1$2')
}

function lineOf(raw: string, at: number): Line {
  const callout = CALLOUT.exec(raw)
  const marks = /^#{1,6}(?= |\p{Lu})/u.exec(raw)?.[0] ?? ''
  const level = callout ? UNMARKED : marks.length || Number(HTML_HEADING.exec(raw)?.[1] ?? 0)
  const { text, bold } = unmarked(raw.slice(callout?.[0].length ?? marks.length).replace(BULLET, ''))
  if (callout && /^(?:secret|[gd]m)/i.test(callout[1]!)) return { text: 'Secret', at, level }
  const isKind = kindLineOf(text) !== undefined
  if (level > 0 && !isKind) return { text: text.replace(/ #{1,6}$/, ''), at, level }

  const name = bold.replace(/[.:]$/, '')
  const isRunIn = bold.endsWith('.') && !/^(?:Speed|Locomotion)/.test(bold) && !/^ ?\d+$/.test(text.slice(bold.length))
  const stat = isRunIn ? undefined : statIn(text, bareLabel(name) !== undefined)
  if (stat || isKind || bold === '' || bareLabel(text) || /^(?:str|dex|con|int|wis|cha)\b/i.test(bold))
    return { text, at, stat }
  const rest = text.slice(bold.length).replace(/^[.:]? ?/, '')
  if (rest === '' && !isRunIn) return { text: name, at, level: UNMARKED }
  return /^(?:hit|(?:melee|ranged) .*attack(?: roll)?)$/i.test(name) ? { text, at } : { text: rest, at, lead: name }
}

/** The lines of Markdown in any dialect, or of plain text, which passes through as it is. */
export function markedLines(given: string, readsFrontMatter: boolean): Line[] {
  const text = withoutUnseen(readsFrontMatter ? given : given.replace(FRONT_MATTER, blanked))
  const lines: Line[] = []
  const frames: boolean[] = []
  let [isApart, isAfterFrame, wasQuoted, isFenced] = [true, false, false, false]
  for (const [at, whole] of text.split('\n').entries()) {
    const quote = QUOTED.exec(whole)?.[0] ?? ''
    const raw = fromFields(whole.slice(quote.length).trim())
    if (wasQuoted && !quote && isApart) isAfterFrame = true
    wasQuoted = quote !== '' || (wasQuoted && !isApart)

    const fence = FENCE.exec(raw)
    if (fence) {
      isAfterFrame ||= isFenced && !fence[1]
      isFenced = !isFenced || fence[1] !== ''
    } else if (/^\{\{[^\s{}]*$/.test(raw)) frames.push(/monster|vehicle|frame/.test(raw))
    else if (raw === '}}') isAfterFrame = frames.pop() === true || isAfterFrame
    else if (/^={3,}$/.test(raw) && !isApart && lines.at(-1)?.stat === undefined) lines.at(-1)!.level ??= 1

    const pieces = fence || ONLY_MARKUP.test(raw) ? [] : raw.includes('|') ? [raw] : raw.split(/<br ?\/?>/i)
    const found = pieces
      .map((piece) => lineOf(piece.trim().replace(/\t+/g, ' | '), at))
      .filter(({ text, lead }) => text !== '' || lead)
    for (const line of found) {
      lines.push({ ...line, isApart: isApart || BULLET.test(raw), isAfterFrame })
      isApart = isAfterFrame = false
    }
    if (found.length === 0) isApart = true
  }
  return lines
}

import { groupedBy } from '../../basics/grouped'
import { listed } from '../../basics/text/words'
import type { Component, Design } from '../../records/designs'
import type { ArrivingModification } from './arrivals'
import { numbersOfDesign, numbersOfEffect, numbersOfPart, numbersOfPrice, type HeldNumber } from './held-numbers'
import type { Notes } from './notes'
import { isAttack, readAttack } from './prose/attack'
import { mentionsIn, type Mention } from './prose/mentions'
import { keyOf, ToldNumbers } from './told-numbers'
import { inOurUnits } from './units'

// A reader understands only some wordings. So, once it has finished, each number and attack in its source is looked
// for among the stats that it made. One that is not there is flagged, whatever the wording was.

/** A piece of the source, with a name by which the GM can find it. */
export interface SourceText {
  label: string
  text: string
}

const MOST_NAMED = 8
const MOST_LABELS = 30
const CONTEXT = 36
const IN_NAME = 'Kept in the name, not as a stat'
const KEPT = 'Kept as text, not as a stat'

/** The size of a gun is part of its name. */
const CALIBRE = /\d[\d.]{0,5}[- ]?(?:pounders?|pdrs?|pound|lbs?|inch|mm|ft|foot)\b/gi
const SERIAL = / (?:#?\d{1,3}|\(\d{1,3}\))$/

/** With no word beside it, as in a table's row, a number is known by its value alone. */
function holding(numbers: readonly HeldNumber[]): (mention: Mention) => boolean {
  const byValue = groupedBy(numbers, ([value]) => (value == null ? '' : keyOf(value)))
  return ({ value, beside }) =>
    byValue.get(keyOf(value))?.some(([, words]) => words.test(beside) || !/\p{L}/u.test(beside)) ?? false
}

function isLostAttack(line: string, parts: readonly Component[]): boolean {
  if (!isAttack(line)) return false
  const { toHit, damage } = readAttack(line)
  return !parts.some(
    ({ attack }) => attack && (toHit ?? attack.toHit) === attack.toHit && (damage ?? attack.damage) === attack.damage,
  )
}

/** The part of a long line that has these numbers, in whole words. */
function excerpt(line: string, numbers: readonly Mention[]): string {
  if (numbers.length === 0 || line.length <= 3 * CONTEXT) return line
  const start = line.lastIndexOf(' ', Math.max(0, numbers[0]!.index - CONTEXT)) + 1
  const end = line.indexOf(' ', numbers.at(-1)!.index + CONTEXT)
  return `${start > 0 ? '…' : ''}${end < 0 ? line.slice(start) : `${line.slice(start, end)}…`}`
}

/** Adds one finding for all that is unread in a text. */
function flag(
  { label, text }: SourceText,
  fate: string,
  isRead: (mention: Mention) => boolean,
  isLost: (line: string) => boolean,
  notes: Notes,
): void {
  const lines = text.split('\n').flatMap((line) => {
    const converted = inOurUnits(line)
    const numbers = mentionsIn(converted).filter((mention) => !isRead(mention))
    const unread = [...(isLost(line) ? ['an attack'] : []), ...numbers.map(({ written }) => written)]
    return unread.length > 0 ? [{ line: converted === line ? excerpt(line, numbers) : line, unread, numbers }] : []
  })
  if (lines.length === 0) return
  const unread = [...new Set(lines.flatMap(({ unread }) => unread))]
  const named = unread.length > MOST_NAMED ? [...unread.slice(0, MOST_NAMED), 'more'] : unread
  notes.add('odd', label, `${fate}: ${listed(named)}`, lines.map(({ line }) => line).join('\n'))
  const values = new Set(lines.flatMap(({ numbers }) => numbers.map(({ value }) => keyOf(value))))
  notes.findings.at(-1)!.unread = [...values].slice(0, MOST_LABELS)
}

/** Flags what the design keeps only as text or in a name. Returns the attacks that it flagged. */
function flagKeptText(design: Design, general: readonly HeldNumber[], told: ToldNumbers, notes: Notes): Set<string> {
  const attacks = new Set<string>()
  const check = (
    source: SourceText,
    holds: (mention: Mention) => boolean,
    parts: readonly Component[],
    fate = KEPT,
  ): void => {
    const isRead = (mention: Mention): boolean => {
      if (holds(mention)) return true
      told.add(mention)
      return false
    }
    const isLost = (line: string): boolean => isLostAttack(line, parts) && Boolean(attacks.add(attackKey(line)))
    flag(source, fate, isRead, isLost, notes)
  }
  const inGeneral = holding(general)
  const parts = [...new Map(design.components.map((part) => [`${part.name}\n${part.text}`, part])).values()]
  const series = groupedBy(design.components, ({ name }) => name.replace(SERIAL, ''))
  for (const part of parts) {
    const inPart = holding(numbersOfPart(part, true))
    const stem = part.name.replace(SERIAL, '')
    const name = (series.get(stem)!.length > 1 ? stem : part.name).replace(CALIBRE, '')
    check({ label: part.name, text: name }, inPart, [part], IN_NAME)
    check({ label: part.name, text: part.text }, (mention) => inPart(mention) || inGeneral(mention), [part])
  }
  const anywhere = holding([...general, ...design.components.flatMap((part) => numbersOfPart(part, false))])
  for (const [otherwise, blocks] of Object.entries({ Traits: design.traits, Actions: design.actions }))
    for (const { name, text } of blocks) {
      check({ label: name, text: name.replace(CALIBRE, '') }, anywhere, design.components, IN_NAME)
      check({ label: name || otherwise, text }, anywhere, design.components)
    }
  return attacks
}

/** The same check for a modification, whose whole text is kept. */
export function flagUnreadUpgrade({ text, price, effects }: ArrivingModification, notes: Notes): void {
  const parts = effects.flatMap((effect) => (effect.kind === 'component' ? { ...effect.component, id: '' } : []))
  const holds = holding([
    ...numbersOfPrice(price),
    ...parts.flatMap((part) => numbersOfPart(part, true)),
    ...effects.flatMap(numbersOfEffect),
  ])
  flag({ label: 'Text', text }, KEPT, holds, (line) => isLostAttack(line, parts), notes)
}

function attackKey(line: string): string {
  const { toHit, damage } = readAttack(line)
  return `attack ${toHit} ${damage}`
}

/**
 * Flags each number and attack that reached no stat: first those that the design keeps as text, and then those of
 * `source` that it does not keep at all. Call it last, with all of the ship's source as plain text. `alsoHeld` is
 * what the reader took for anything but the design, such as her present HP.
 */
export function flagUnread(
  design: Design,
  source: readonly SourceText[],
  notes: Notes,
  alsoHeld: readonly HeldNumber[] = [],
): void {
  const { components, traits, actions } = design
  const doubted = notes.findings.flatMap(({ kind, original }) => (kind === 'odd' ? original : []))
  const names = [design, ...components, ...traits, ...actions].map(({ name }) => name)
  const general = [...numbersOfDesign(design), ...alsoHeld]
  const told = new ToldNumbers()
  const attacks = flagKeptText(design, general, told, notes)
  for (const words of new Set([...doubted, ...names]))
    for (const mention of mentionsIn(inOurUnits(words))) told.add(mention)

  const holds = holding([...general, ...components.flatMap((part) => numbersOfPart(part, true))])
  const isRead = (mention: Mention): boolean => holds(mention) || told.has(mention)
  const isLost = (line: string): boolean => isLostAttack(line, components) && !attacks.has(attackKey(line))
  const most = notes.findings.length + MOST_LABELS
  for (const [label, pieces] of groupedBy(source, ({ label }) => label)) {
    if (notes.findings.length >= most)
      return notes.add('odd', 'The rest', 'Too much was left out to list. Compare the ship with the file')
    flag({ label, text: pieces.map(({ text }) => text).join('\n') }, 'Left out', isRead, isLost, notes)
  }
}

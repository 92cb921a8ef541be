import type { StatBlock, Vital } from '@shared/papers/stat-block/model'
import { at, gap, sealed, stacked, type Mark, type Row, type TextStyle } from '../marks'
import { cachedByContent } from '@shared/basics/cache'
import { label, paragraph, shrunk, widthOf } from '../type/fitting'
import { ASIDE, blank, CAPTION } from './styles'

const BLANK_HEIGHT = 13
const SCORE: TextStyle = { font: 'body', size: 8.5, ink: 'text' }

/** What the GM pencils under each figure. */
const PENCILLED: Record<Vital['key'], string> = {
  pace: 'now',
  crew: 'now',
  hold: 'now',
  quality: 'now',
  morale: 'now',
  initiative: 'rolled',
}

const vitalWords = cachedByContent((name: string, value: string, note: string, isLow: boolean, width: number): Row => {
  const column = { x: 1.5, width: width - 3, align: 'centre', leading: 1.12 } as const
  const style = shrunk(value, { font: 'bold', size: 12, ink: isLow ? 'accent' : 'text' }, column.width - 4, 8)
  const figure = stacked(paragraph([{ text: value, style }], column))
  return sealed(
    stacked([
      gap(4),
      ...paragraph([{ text: name.toUpperCase(), style: CAPTION }], column),
      // A figure that had to shrink keeps its neighbours' baseline.
      gap(Math.max(0, 13.5 - figure.height)),
      figure,
      ...paragraph([{ text: note, style: shrunk(note, ASIDE, column.width) }], column),
    ]),
  )
})

const pencilBlanks = cachedByContent((keys: Vital['key'][], each: number): Row => {
  const marks = keys.flatMap((key, index) => [
    blank(index * each, 0, each - 6, BLANK_HEIGHT),
    label(PENCILLED[key], { ...ASIDE, size: CAPTION.size }, index * each + 2.5, 8.5),
  ])
  return sealed({ height: BLANK_HEIGHT, marks })
})

/** The tinted band under her name: each figure as printed, over a blank for what it becomes in play. */
export function vitalsBand({ vitals }: StatBlock, width: number, overrun: number): Row {
  const each = (width + 6) / vitals.length
  const words = vitals.map(({ label, value, note, isLow }) => vitalWords(label, value, note, isLow, each))
  const top = Math.max(...words.map((row) => row.height)) + 2
  const height = top + BLANK_HEIGHT + 5
  const band: Mark = { kind: 'box', x: -overrun, y: 0, width: width + 2 * overrun, height, pen: { fill: 'tint' } }
  const columns = words.map(({ marks }, index) => at(index * each - 3, 0, marks))
  const blanks = pencilBlanks(
    vitals.map(({ key }) => key),
    each,
  )
  return { height, marks: [band, ...columns, at(0, top, blanks.marks)] }
}

export const abilityLine = cachedByContent((abilities: StatBlock['abilities'], width: number): Row => {
  if (abilities.length === 0) return gap(0)
  const each = (width + 6) / abilities.length
  const marks = abilities.flatMap(({ label: name, value }, index) => {
    const indent = widthOf(name, CAPTION) + 3
    const style = shrunk(value, SCORE, each - indent - 6)
    const x = (index + 0.5) * each - 3 - (indent + widthOf(value, style)) / 2
    return [label(name, CAPTION, x, 10.5), label(value, style, x + indent, 10.5)]
  })
  return sealed({ height: 15, marks })
})

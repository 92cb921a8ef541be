import { formatMoney, sum } from '../../basics/money/money'
import { tons } from '../../basics/text/measures'
import { counted, figure } from '../../basics/text/words'
import { Design, type TextBlock } from '../../records/designs'
import { isBlank, wordsOf } from './loose'
import type { Notes } from './notes'
import { readCrewGroups, readHours, readMph, readPrice, readSpan, readTons } from './prose/measures'
import { leadingNumber } from './prose/numbers'
import { readShortHanded, statedFigure } from './prose/statements'
import { ALL_DAY, usualHours } from './usual-hours'

type Particulars = Pick<Design, 'crew' | 'passengers' | 'cargoTons' | 'mph' | 'hoursPerDay' | 'price'>

const FIGURES = {
  crew: {
    label: 'Crew',
    field: Design.shape.crew,
    read: (text: string) => readSpan(text)?.[0] ?? (sum(readCrewGroups(text)) || leadingNumber(text)),
    show: figure,
  },
  passengers: { label: 'Passengers', field: Design.shape.passengers, read: leadingNumber, show: figure },
  cargo: { label: 'Cargo', field: Design.shape.cargoTons, read: readTons, show: tons },
  pace: { label: 'Pace', field: Design.shape.mph, read: readMph, show: (mph: number) => `${figure(mph)} mph` },
  price: { label: 'Price', field: Design.shape.price, read: readPrice, show: formatMoney },
}

/** What a file's own fields hold, in people, tons, miles an hour and copper, or in words. */
export type GivenParticulars = Record<keyof typeof FIGURES, unknown> & { hours?: unknown }

/** Each figure comes from its field if the file fills that in, and otherwise from the lines of her prose. */
export function particularsFrom(
  name: string,
  given: GivenParticulars,
  lines: readonly string[],
  notes: Notes,
): Particulars {
  const wordsAbout = (key: keyof typeof FIGURES): string =>
    isBlank(given[key]) ? (statedFigure(lines, key)?.figure ?? '') : wordsOf(given[key])

  const take = (key: keyof typeof FIGURES): number | null => {
    const { label, field, read, show } = FIGURES[key]
    if (!isBlank(given[key])) return notes.optional(label, field, given[key], read, show)
    const stated = statedFigure(lines, key)
    // Most stat blocks have no price, so its absence is no news.
    if (!stated) return key === 'price' ? null : notes.missing(label)
    const value = notes.checked(label, field, read(stated.figure), stated.line)
    if (value !== null) notes.add('read', label, show(value), stated.line)
    return value
  }

  const spareBerths = (): number | null => {
    const span = readSpan(wordsAbout('crew'))
    if (!span || wordsAbout('passengers') || !isBlank(given.passengers)) return take('passengers')
    const berths = notes.checked('Passengers', Design.shape.passengers, span[1] - span[0], wordsAbout('crew'))
    if (berths !== null)
      notes.add('read', 'Passengers', `${figure(berths)}: the maximum crew minus the minimum crew`, wordsAbout('crew'))
    return berths
  }

  const hours = (): number | null => {
    const field = isBlank(given.hours)
      ? null
      : notes.checked('Hours a day', Design.shape.hoursPerDay, given.hours, given.hours)
    if (field) return field
    const stated = statedFigure(lines, 'hours')
    const read = readHours(stated?.figure ?? wordsAbout('pace'))
    const original = stated?.line ?? wordsAbout('pace')
    const value = read && notes.checked('Hours a day', Design.shape.hoursPerDay, read, original)
    if (value) notes.add('read', 'Hours a day', counted(value, 'hour'), original)
    return value || null
  }

  const unstatedHours = (mph: number | null): number => {
    const usual = usualHours(name, mph)
    if (usual !== ALL_DAY)
      notes.add('read', 'Hours a day', `${counted(usual, 'hour')}, as for the built-in design of that name`, name)
    return usual
  }

  const figures = { crew: take('crew'), passengers: spareBerths(), cargoTons: take('cargo'), mph: take('pace') }
  return { ...figures, hoursPerDay: hours() ?? unstatedHours(figures.mph), price: take('price') }
}

const SHORT_HANDED_WORDS: Record<Design['shortHanded'], string> = {
  'speed-and-weapons': 'Half speed and half her weapons',
  weapons: 'Half her weapons, at full speed',
  nothing: 'No penalty',
}

/** Undefined where her actions leave it to the usual rule. */
export function shortHandedFrom(actions: readonly TextBlock[], notes: Notes): Design['shortHanded'] | undefined {
  const read = readShortHanded(actions.map((action) => action.text).join('\n'))
  if (read) notes.add('read', 'With half her crew', SHORT_HANDED_WORDS[read.rule], read.original)
  return read?.rule
}

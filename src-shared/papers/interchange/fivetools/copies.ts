import { LIMITS } from '../../../basics/limits'
import { refuse } from '../../../basics/refusal'
import { fieldsOf, isLoose, itemsOf, wordsOf, type Loose } from '../loose'
import type { Notes } from '../notes'

/** Counts the text that copying makes, since a few lines of `_copy` can multiply it without end. */
type Spend = (characters: number) => void

const LONGEST_CHAIN = 20
const PROSE_FIELDS = [
  'action',
  'reaction',
  'trait',
  'other',
  'entries',
  'control',
  'movement',
  'weapon',
  'station',
  'actionStation',
]

function sizeOf(value: unknown): number {
  return JSON.stringify(value ?? null).length
}

function keyOf({ name, source }: Loose): string {
  return `${wordsOf(name)}|${wordsOf(source)}`.toLowerCase()
}

function labelOf(item: unknown): unknown {
  return isLoose(item) ? item.name : item
}

/** A file's own regular expression could run for ever, so only one that is plain words is followed. */
function replaceText(value: unknown, mod: Loose, spend: Spend): unknown {
  const [words, instead] = [wordsOf(mod.replace), wordsOf(mod.with)]
  if (words === '' || words.length > LIMITS.nameLength || /[\\^$*+?()[\]{}|]/.test(words.replace(/\\[b.()+]/g, '')))
    return undefined
  const wanted = new RegExp(words, wordsOf(mod.flags).includes('i') ? 'gi' : 'g')
  const swap = (): string => {
    spend(instead.length)
    return instead
  }
  const walk = (entry: unknown): unknown => {
    if (typeof entry === 'string') return entry.replace(wanted, swap)
    if (Array.isArray(entry)) return entry.map(walk)
    if (!isLoose(entry)) return entry
    return Object.fromEntries(
      Object.entries(entry).map(([key, inner]) => [key, ['name', 'type', 'mode'].includes(key) ? inner : walk(inner)]),
    )
  }
  return walk(value ?? null)
}

function withProperty(value: unknown, [key, ...deeper]: string[], wanted: unknown): unknown {
  if (key === undefined) return wanted
  if (!Array.isArray(value)) return { ...fieldsOf(value), [key]: withProperty(fieldsOf(value)[key], deeper, wanted) }
  return value.map((item, place) => (String(place) === key ? withProperty(item, deeper, wanted) : item))
}

/** The value after one `_mod`, or undefined if we cannot follow it. */
function modified(value: unknown, given: unknown, spend: Spend): unknown {
  if (given === 'remove') return null
  const mod = fieldsOf(given)
  const [list, items] = [itemsOf(value), itemsOf(mod.items)]
  const spliced = (at: number, dropped: number): unknown[] => [
    ...list.slice(0, at),
    ...items,
    ...list.slice(at + dropped),
  ]
  switch (mod.mode) {
    case 'prependArr':
      return spliced(0, 0)
    case 'appendArr':
      return spliced(list.length, 0)
    case 'insertArr':
      return spliced(typeof mod.index === 'number' && mod.index >= 0 ? mod.index : list.length, 0)
    case 'appendIfNotExistsArr': {
      const present = new Set(list.map((item) => JSON.stringify(item)))
      return [...list, ...items.filter((item) => !present.has(JSON.stringify(item)))]
    }
    case 'removeArr': {
      const unwanted = new Set([...itemsOf(mod.names), ...items])
      return list.filter((item) => !unwanted.has(labelOf(item)))
    }
    case 'replaceArr':
    case 'replaceOrAppendArr': {
      const at = list.findIndex((item, place) => labelOf(item) === mod.replace || place === fieldsOf(mod.replace).index)
      return at >= 0 ? spliced(at, 1) : mod.mode === 'replaceArr' ? undefined : spliced(list.length, 0)
    }
    case 'appendStr':
      return [wordsOf(value), wordsOf(mod.str)].filter(Boolean).join(wordsOf(mod.joiner))
    case 'replaceTxt':
      return replaceText(value, mod, spend)
    case 'setProp':
      return withProperty(value, wordsOf(mod.prop).split('.', LONGEST_CHAIN).filter(Boolean), mod.value ?? null)
    default:
      return undefined
  }
}

function applyMods(copy: Loose, mods: Loose, spend: Spend, notes: Notes): Loose {
  let vehicle = copy
  for (const [field, changes] of Object.entries(mods)) {
    const paths =
      field === '*' ? PROSE_FIELDS.map((key) => [key]) : [field === '_' ? [] : field.split('.', LONGEST_CHAIN)]
    for (const mod of itemsOf(changes)) {
      spend(sizeOf(vehicle) + sizeOf(mod) * paths.length)
      const followed = paths.filter((path) => {
        const before = path.reduce<unknown>(
          (value, key) => (Object.hasOwn(Object(value), key) ? (value as Loose)[key] : null),
          vehicle,
        )
        const after = modified(before, mod, spend)
        if (after === undefined || (path.length === 0 && !isLoose(after))) return false
        vehicle = withProperty(vehicle, path, after) as Loose
        return true
      })
      if (followed.length === 0) notes.add('odd', 'Copy', 'A change to the copy could not be made', { [field]: mod })
    }
  }
  return vehicle
}

/** Gives a function that fills in a vehicle which is a `_copy` of another in the same file. */
export function copier(vehicles: readonly Loose[]): (vehicle: Loose, notes: Notes) => Loose {
  const byKey = new Map(vehicles.map((vehicle) => [keyOf(vehicle), vehicle]))
  let spent = 0
  const spend: Spend = (characters) => {
    spent += characters
    if (spent > LIMITS.importBytes)
      refuse(`The file's copied vehicles come to more than the limit of ${LIMITS.importBytes / 1e6} MB.`)
  }
  const resolve = (vehicle: Loose, notes: Notes, chain: Loose[]): Loose => {
    const { _copy: copy, ...own } = vehicle
    if (!isLoose(copy)) return vehicle
    const base = byKey.get(keyOf(copy))
    const isUsable = base !== undefined && !chain.includes(base) && chain.length < LONGEST_CHAIN
    if (!isUsable) {
      const cause = base ? 'Its copies refer to each other without end' : 'It copies something that is not in this file'
      notes.add(
        'odd',
        'Copy',
        `${cause}, so only its own stats were used`,
        `${wordsOf(copy.name)} (${wordsOf(copy.source)})`,
      )
    }
    const inherited = isUsable ? resolve(base, notes, [...chain, base]) : {}
    spend(sizeOf(inherited))
    return applyMods({ ...inherited, ...own }, fieldsOf(copy._mod), spend, notes)
  }
  return (vehicle, notes) => resolve(vehicle, notes, [vehicle])
}

import { formatMoney } from '../../basics/money/money'
import { figure } from '../../basics/text/words'
import { BOOK_RULES } from '../rules'
import { CREATURE_CHAPTER } from './creature-chapter'
import { CREW_CHAPTERS } from './crew-chapters'
import { ENCOUNTER_CHAPTERS } from './encounter-chapters'
import { OFFICER_CHAPTER } from './officer-chapter'
import { OWNERSHIP_CHAPTER } from './ownership-chapter'
import type { Setting } from './setting'
import { SHIPYARD_CHAPTERS } from './shipyard-chapters'
import { VOYAGE_CHAPTERS } from './voyage-chapters'

const CHAPTERS = [
  ...SHIPYARD_CHAPTERS,
  ...CREW_CHAPTERS,
  OFFICER_CHAPTER,
  OWNERSHIP_CHAPTER,
  ...VOYAGE_CHAPTERS,
  ...ENCOUNTER_CHAPTERS,
  CREATURE_CHAPTER,
]

export type Value = number | string | boolean

export interface PlacedSetting extends Setting {
  path: string
  chapter: string
  group: string
  bookValue: Value
}

interface Found {
  path: string[]
  node: unknown
}

/** In a list, a word picks the entry of that kind, as `effects.hp` does. What a row lacks is passed over. */
function follow({ path, node }: Found, pattern: string): Found[] {
  return pattern.split('.').reduce<Found[]>(
    (reached, word) =>
      reached.flatMap(({ path, node }) =>
        Object.entries(node as object)
          .filter(
            ([key, child]) =>
              child !== null &&
              child !== undefined &&
              (word === '*' || word === key || (Array.isArray(node) && child.kind === word)),
          )
          .map(([key, child]) => ({ path: [...path, key], node: child })),
      ),
    [{ path, node }],
  )
}

function place(): PlacedSetting[] {
  return CHAPTERS.flatMap(({ title: chapter, groups }) =>
    groups.flatMap(({ title, path: where, settings }) =>
      follow({ path: [], node: BOOK_RULES }, where).flatMap((row) =>
        Object.entries(settings).flatMap(([pattern, setting]) =>
          follow(row, pattern).map(({ path, node }, number, all) => ({
            ...setting,
            label: all.length > 1 ? `${setting.label} (${number + 1})` : setting.label,
            path: path.join('.'),
            chapter,
            group: title ?? (row.node as { name: string }).name,
            bookValue: node as Value,
          })),
        ),
      ),
    ),
  )
}

let placed: PlacedSetting[] | undefined

/** Every number that can be house-ruled, in the order of the manual. */
export function allSettings(): PlacedSetting[] {
  return (placed ??= place())
}

export function formatValue({ kind }: Setting, value: Value): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off'
  if (typeof value === 'string') return value
  return kind === 'money' ? formatMoney(value) : figure(value)
}

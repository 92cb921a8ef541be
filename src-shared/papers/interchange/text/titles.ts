import { groupedBy } from '../../../basics/grouped'
import { capitalised } from '../../../basics/text/words'
import type { Notes } from '../notes'
import { isAttack } from '../prose/attack'
import { countInName } from '../prose/names'
import type { DraftPart } from './draft'
import { PART_PREFIX } from './labels'

/** What a component's heading says of it. */
export interface Title {
  name: string
  count: number | null
  listing: 'hull' | 'control' | 'movement' | 'weapon' | null
  isSection: boolean
  steers: boolean
  /** What else the heading said, such as "Crew: 3." or "Fore and aft." */
  aside: string
}

const MANNING = / \(([^()]{0,40}\bcrew\b[^()]{0,40})\)$/i
const NUMBERED = / (\d{1,3}(?:–\d{1,3}|(?:, \d{1,3}){0,500}))$/

/** Headings in capitals are a matter of type, and not of spelling. */
export function inTitleCase(name: string): string {
  const isShouted = /\p{Lu}{3}/u.test(name) && !/\p{Ll}/u.test(name)
  return isShouted ? name.toLowerCase().replace(/(?<![\p{L}'’])\p{L}/gu, (letter) => letter.toUpperCase()) : name
}

/** "1, 3" or "1–4". */
export function numbersIn(list: string): number[] {
  const [first, last] = list.split('–').map(Number)
  if (!last) return list.split(',').map(Number)
  return Array.from({ length: Math.min(500, last - first! + 1) }, (_, step) => first! + step)
}

/** A heading that a PDF has lost can often be told from the text under it. */
function headingFor({ stats, texts }: DraftPart): string | undefined {
  const means = /^([a-z ]{1,30}), speed/i.exec(stats.speed?.value ?? '')?.[1]
  if (stats.speed) return `Movement: ${capitalised(means ?? 'movement')}`
  if (texts.some(isAttack)) return 'Weapon: Weapon'
  return !stats.threshold && !/threshold/.test(stats.hp?.value ?? '') && /^move up to/i.test(texts[0] ?? '')
    ? 'Control: Helm'
    : undefined
}

function titleOf(heading: string, isOurs: boolean, notes: Notes): Title {
  const [prefix = '', word = ''] = PART_PREFIX.exec(heading) ?? []
  const listed = (['movement', 'control', 'weapon'] as const).find((kind) => word.toLowerCase().includes(kind))
  const isSection = /section/i.test(word)
  const isHull = /^hull$/i.test(word || heading) || (!isOurs && /^(?:\S+ )?hull(?: \(.*)?$/i.test(heading))
  const rest = heading.slice(prefix.length).replace(/ each$/, '')
  const manning = isOurs ? null : MANNING.exec(rest)
  const bare = rest.slice(0, manning?.index)
  const titled = isOurs && !/ \(\d+\)$/.test(bare) ? { name: bare, count: null, placing: '' } : countInName(bare)
  return {
    name: isHull
      ? 'Hull'
      : notes.name(
          'Component name',
          isOurs ? titled.name : inTitleCase(titled.name),
          capitalised(listed ?? 'component'),
        ),
    count: titled.count,
    listing: isHull || isSection ? 'hull' : (listed ?? null),
    isSection,
    steers: / and /.test(word),
    aside: [manning?.[1], titled.placing].flatMap((words) => (words ? `${capitalised(words)}.` : [])).join(' '),
  }
}

/** Our stat block numbers parts of one name, as "Ballista 1" and "Ballista 2, 3". */
function withoutNumbers(titles: Title[]): Title[] {
  const stemOf = ({ name, count }: Title): string => (count === null ? name.replace(NUMBERED, '') : name)
  const kinds = groupedBy(titles, stemOf)
  return titles.map((title) => {
    const numbers = title.count === null ? numbersIn(NUMBERED.exec(title.name)?.[1] ?? '1').length : title.count
    return numbers > 1 || kinds.get(stemOf(title))!.length > 1
      ? { ...title, name: stemOf(title), count: numbers }
      : title
  })
}

/** Each part with its title, the hull first. Stats that cannot be given to any part are flagged and left out. */
export function titledParts(parts: readonly DraftPart[], isOurs: boolean, notes: Notes): [DraftPart, Title][] {
  const headings = parts.map((part) => part.heading || headingFor(part))
  const titles = headings.map((heading) => (heading ? titleOf(heading, isOurs, notes) : undefined))
  const isHull = (title?: Title): boolean => title?.listing === 'hull' && !title.isSection
  const headed = titles.findIndex(isHull)
  const unheaded = titles.indexOf(undefined)
  const hullPlace = headed >= 0 ? headed : isOurs ? 0 : unheaded
  const given = parts[hullPlace] ?? { heading: '', stats: {}, texts: [] }
  // Stats above a heading for the hull are hers too.
  const above = headed >= 0 && unheaded === 0 ? parts[0]!.stats : {}
  const hull: [DraftPart, Title] = [{ ...given, stats: { ...above, ...given.stats } }, titleOf('Hull', isOurs, notes)]

  const others = parts.flatMap((part, place): [DraftPart, Title][] => {
    const title = titles[place]
    if (place === hullPlace || (place === 0 && headed >= 0 && !title)) return []
    const words = [
      ...Object.values(part.stats).map(({ key, value }) => `${key.toUpperCase()} ${value}`),
      ...part.texts,
    ].join('\n')
    if (!title) notes.add('odd', 'Stats with no heading', 'Left out, as it is not clear what they belong to', words)
    else if (part.heading === '')
      notes.add('odd', title.name, 'It has no heading, so it was named from its text', words)
    return title ? [[part, isHull(title) ? { ...title, name: part.heading.slice(0, 200), listing: null } : title]] : []
  })
  const names = others.map(([, title]) => title)
  const final = isOurs ? withoutNumbers(names) : names
  return [hull, ...others.map(([part], place): [DraftPart, Title] => [part, final[place]!])]
}

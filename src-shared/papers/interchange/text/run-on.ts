import { KIND_LINE_AHEAD, kindLineOf, PART_PREFIX, statIn } from './labels'
import { UNMARKED, type Line } from './line'

// Text from a PDF or a web page may have several stats on one line, or a whole page on one.

/** A label after one of these is part of a sentence. */
export const JOINING_WORDS = String.raw`\b(?:has|have|an?|the|with|of|and|or|its|her|their|to|at|by|is)`

const LONG_LABELS = String.raw`(?:Armou?r Class|Hit Points|Damage Threshold|(?:Creature|Cargo) Capacity|Travel Pace):? [\d—]|(?:Damage|Condition) (?:Immunities|Resistances|Vulnerabilities):? |Locomotion \(`
const SHORT_LABELS = String.raw`(?:AC|HP|DT|Speed|Cargo|Crew|Passengers|Cost|Keel/Beam|Initiative):? (?:[\d—+-]|fly \d)|Speed \([a-z]`
const HEADINGS = String.raw`(?:(?:Control and )?Movement|Control|Weapons?): \p{Lu}`
const SCORES = String.raw`(?<![-+ ]\d\d?\) )(?:\d\d? \([-+ ]\d\d?\) ){2}\d\d? \(`

const BEFORE_ANY = new RegExp(
  String.raw`(?<!${JOINING_WORDS}) (?=${LONG_LABELS}|${HEADINGS}|${KIND_LINE_AHEAD}|${SCORES}|On its turn,)`,
  'u',
)
const BEFORE_SHORT = new RegExp(
  String.raw`(?<!${JOINING_WORDS}|Travel|Full|Minimum|Max|Hull)(?:[,;]| [·•])? (?=${SHORT_LABELS})`,
)

const TITLE_WORD = String.raw`[\p{Lu}\d][\p{L}\d'’-]{0,30}`
const TITLE = String.raw`\p{Lu}[\p{L}'’-]{0,30}(?: ${TITLE_WORD}){0,3}`
const SENTENCE = String.raw`\p{Lu}\p{Ll}{0,20} \p{Ll}|(?:Ranged|Melee) |\p{Lu}\p{Ll}{1,20}\. \p{Lu}`

/** Where a stat's own words end and other text begins. */
const AFTER_STAT = new RegExp(String.raw`(?<=[\d)]|each|wind|ft\.) (?=${SENTENCE})`, 'u')
const AFTER_KIND = /(?<=\)) (?=\p{L})/u
const AFTER_SCORES = /(?<=^(?:\d\d? \([-+ ]\d\d?\) ){2,5}\d\d? \([-+ ]\d\d?\)) (?=\(?\p{L})/u
const PART_HEADING = new RegExp(String.raw`^([^:]{1,30}: .{1,60}?) (?:each\b ?|(?=${SENTENCE}))`, 'u')
const TRAILING_TITLE = new RegExp(String.raw`(?<=[.)\d]) (${TITLE})$`, 'u')
/** A heading has no stop, so the sentence after it opens with a second capital. */
const RUN_IN_HEADING = new RegExp(String.raw`(?<=\.) (${TITLE}) (?=(?:If|The|When|This|These|You|Here) \p{Ll})`, 'u')

const NAME_AND_STATS = new RegExp(
  String.raw`^(${TITLE}(?: \(\d{1,3}\))?)(?::| [-–—])? ((?:AC|Armou?r Class):? \d.{1,30}(?:HP|Hit Points):? \d.*)`,
  'u',
)

/** A longer line is a whole page. */
export const PAGE_LENGTH = 1000

function cutOnce(text: string, at: RegExp): string[] {
  const place = text.search(at)
  return place < 0 ? [text] : [text.slice(0, place), text.slice(place + 1)]
}

function apart(piece: string, isPage: boolean): string[] {
  const stat = statIn(piece)
  if (stat) {
    const [own, ...rest] = isPage || stat.key === 'ac' || stat.key === 'hp' ? cutOnce(piece, AFTER_STAT) : [piece]
    return [...own!.split(BEFORE_SHORT).flatMap((each) => (isPage ? cutOnce(each, AFTER_STAT) : each)), ...rest]
  }
  if (!isPage) return [piece]
  if (kindLineOf(piece.slice(0, 100))) return cutOnce(piece, AFTER_KIND)
  const heading = PART_PREFIX.test(piece) ? PART_HEADING.exec(piece) : null
  return heading ? [heading[1]!, piece.slice(heading[0].length)] : cutOnce(piece, AFTER_SCORES)
}

function piecesOf(line: Line): Line[] {
  const cut = line.text.split(BEFORE_ANY)
  const isPage = cut.length > 4 || line.text.length > PAGE_LENGTH
  const pieces = cut.flatMap((piece) => apart(piece.replace(/[,;]$/, cut.length > 1 ? '' : '$&'), isPage))
  if (pieces.length === 1) return [line]
  return pieces.flatMap((piece, place) => {
    const next = pieces[place + 1] ?? ''
    const namesNext = kindLineOf(next) !== undefined || next.startsWith('Armor Class')
    const parts = isPage ? piece.split(namesNext ? TRAILING_TITLE : RUN_IN_HEADING) : [piece]
    return parts.flatMap((text, part): Line[] => {
      if (text === '') return []
      if (part % 2 === 1) return [{ at: line.at, text, level: UNMARKED }]
      return [{ ...(place + part === 0 ? line : { at: line.at, isApart: true }), text, stat: statIn(text) }]
    })
  })
}

/** "Sails: AC 12, HP 80". Any stat on the next line is the ship's again. */
function partOnALine(line: Line, next: Line | undefined): Line[] | undefined {
  if (line.level || line.stat || line.text.length > PAGE_LENGTH) return undefined
  const [, name, text] = NAME_AND_STATS.exec(line.lead ? `${line.lead}: ${line.text}` : line.text) ?? []
  if (!name || !text || kindLineOf(name)) return undefined
  const heading = (text: string): Line => ({ at: line.at, text, level: UNMARKED })
  const stats = piecesOf({ at: line.at, text, stat: statIn(text) })
  return [heading(name), ...stats, ...(next?.stat ? [heading('Statistics')] : [])]
}

/** A page on one line opens and closes with its number, and may close with the same footer as the others. */
function withoutFooters(lines: readonly Line[]): Line[] {
  const pages = lines.flatMap((line) => {
    const number = line.text.length > PAGE_LENGTH ? /^\d{1,4}(?= )/.exec(line.text)?.[0] : undefined
    return number && line.text.endsWith(` ${number}`) ? [{ line, words: line.text.split(' ').slice(1, -1) }] : []
  })
  const shared = (words: string[], other: string[] = []): number =>
    Math.max(
      0,
      words
        .slice(-20)
        .reverse()
        .findIndex((word, place) => word !== other.at(-1 - place)),
    )
  const bodies = new Map(
    pages.map(({ line, words }, place) => {
      const footer = Math.max(shared(words, pages[place - 1]?.words), shared(words, pages[place + 1]?.words))
      return [line, { ...line, text: words.slice(0, words.length - footer).join(' ') }]
    }),
  )
  return lines.map((line) => bodies.get(line) ?? line)
}

/** Gives each stat and heading a line of its own. A paragraph that opens in bold was laid out with care, so it stays. */
export function withoutRunOns(lines: readonly Line[]): Line[] {
  return withoutFooters(lines).flatMap(
    (line, place) => partOnALine(line, lines[place + 1]) ?? (line.level || line.lead ? line : piecesOf(line)),
  )
}

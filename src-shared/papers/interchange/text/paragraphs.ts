import { isAttack } from '../prose/attack'
import { bareLabel, isKnownHeading, kindLineOf, statIn, WORDY_KEYS } from './labels'
import { UNMARKED, type Line } from './line'
import { JOINING_WORDS } from './run-on'
import { continuesScores, opensScores } from './scores'

// Plain text does not mark its headings, and a PDF breaks a paragraph wherever its column ends.

const FURNITURE =
  /^(?:(?:page )?\d{1,4}(?: of \d{1,4})?|[-–] \d{1,4} [-–]|(?:\d{1,4} )?(?:chapter|appendix|part) \w{1,4} ?\|.{0,80}|(?:©|copyright |not for resale).{0,160}|GM['’]S COPY)$/i
const CONTINUED = /(?:, continued| \(cont(?:inued|\.|['’]d)\))$/i
const UNFINISHED = new RegExp(String.raw`(?:[,;(/+:-]|${JOINING_WORDS})$`)
const IN_A_SENTENCE = new RegExp(`${JOINING_WORDS}$`)
const SMALL_WORDS = '(?:of|the|and|or|to|in|on|a|an|her|only|turn)'
const NAME = String.raw`[\p{Lu}\d][\p{L}\d'’-]{0,30}(?: (?:[\p{Lu}\d][\p{L}\d'’-]{0,30}|${SMALL_WORDS})){0,5}(?: \([^()]{1,40}\))?`
const RUN_IN = new RegExp(String.raw`^(${NAME})(?:[.:] (?=[\p{Lu}\d+])|(?: [-–—]|,)? (?=[+-]\d+ to hit))`, 'u')
const NOT_A_NAME = /^(?:hit|miss|range|reach|threshold \d+|\d+|.*attack(?: roll)?|fires .*)$/i
/** Our own stat block sets these beside their text, with no stop. */
const OWN_TERMS = /^(Officers|Refits|Condition|Crew(?= \p{Lu})) (?=\p{Lu})/u
const TITLE = new RegExp(`^${NAME}$`, 'u')

/** A line that fills its column is at least this long. */
const FULL_LINE = 40

const endOf = ({ text }: Line): string => text.slice(-12)

function leadOf(text: string): RegExpExecArray | undefined {
  const found = OWN_TERMS.exec(text) ?? RUN_IN.exec(text)
  return found && !NOT_A_NAME.test(found[1]!) ? found : undefined
}

function opensStats(line: Line | undefined): boolean {
  if (!line || line.level) return false
  return line.stat
    ? line.stat.key !== 'source'
    : kindLineOf(line.text) !== undefined || bareLabel(line.text) !== undefined
}

function isHeading({ text, stat, lead }: Line, next: Line | undefined): boolean {
  if (stat || lead || kindLineOf(text) || opensScores(text)) return false
  if (
    isKnownHeading(text) ||
    (next !== undefined &&
      kindLineOf(next.text) &&
      text.length <= 200 &&
      !/\. |\.$/.test(text.replace(/\b\p{Lu}\p{L}?\./gu, '')))
  )
    return true
  if (text.length > 60 || /[.,;]$|^\p{Ll}/u.test(text) || isAttack(text)) return false
  return (
    opensStats(next) ||
    (TITLE.test(text) && next !== undefined && /^[\p{Lu}+]/u.test(next.text) && !/attack|^\d/i.test(text))
  )
}

function goesOn(last: Line, line: Line, next: Line | undefined): boolean {
  if (last.level || line.level || line.lead || line.isAfterFrame || last.text.includes(' | ')) return false
  const end = endOf(last)
  const isLower = /^\p{Ll}/u.test(line.text)
  if (line.stat)
    return (
      !last.stat &&
      !line.isApart &&
      (IN_A_SENTENCE.test(end) || (isLower && !/[.:]$/.test(end) && !opensScores(last.text)))
    )
  if (kindLineOf(line.text) || opensScores(line.text) || opensScores(last.text) || bareLabel(line.text)) return false
  if (last.text === '') return true
  if (isKnownHeading(line.text)) return false
  if (UNFINISHED.test(end) && !/ -$/.test(end)) return !line.isApart || isLower || !end.endsWith(':')
  if (last.stat || kindLineOf(last.text)) {
    const isOpen = last.text.lastIndexOf('(') > last.text.lastIndexOf(')')
    const isList = last.stat !== undefined && WORDY_KEYS.includes(last.stat.key) && last.text.length >= FULL_LINE
    const isRest = /^[(\d-]/.test(line.text) && !isAttack(line.text) && !isHeading(line, next)
    return isLower || isOpen || (!line.isApart && (isRest || (isList && /^\p{L}+,/u.test(line.text))))
  }
  if (isLower) return true
  if (line.isApart) return false
  const isStopped = /[.!?)]$/.test(end)
  if (isHeading(line, next))
    return !isStopped && last.text.length >= FULL_LINE && !opensStats(next) && !TITLE.test(line.text)
  const isNamed = leadOf(line.text) && (isStopped || (isAttack(line.text) && isAttack(last.text.slice(-300))))
  return !isNamed && !line.text.startsWith('On its turn')
}

/** The pieces of a paragraph are joined at its end, as joining at each would copy it again and again. */
interface Open {
  line: Line
  pieces: string[]
}

function closed({ line, pieces }: Open): Line {
  const text = pieces
    .join('\n')
    .replace(/(?<=\p{L})-\n(?=\p{Ll})|(?<=\S[-/])\n/gu, '')
    .replaceAll('\n', ' ')
    .trim()
  if (line.level) return { ...line, text: text.replace(/:$/, '') }
  if (line.stat) return { ...line, text, stat: statIn(text, true) }
  const lead = line.lead ? undefined : leadOf(text)
  return lead ? { ...line, lead: lead[1], text: text.slice(lead[0].length) } : { ...line, text }
}

/** Joins a label to its value and the ability scores to each other, and drops the page numbers and footers. */
function withoutFurniture(lines: readonly Line[]): Line[] {
  const kept: Line[] = []
  let isContinued = false
  for (const line of lines) {
    const last = kept.at(-1)
    const isPlain = last !== undefined && !last.level && !last.lead && !line.level && !line.lead && !line.stat
    const stat = isPlain && bareLabel(last.text) ? statIn(`${last.text} ${line.text}`) : undefined
    if (isPlain && (stat || (opensScores(last.text) && continuesScores(last.text, line.text))))
      kept[kept.length - 1] = { ...last, text: `${last.text} ${line.text}`, stat }
    else if (CONTINUED.test(line.text) && !line.lead) isContinued = true
    else if (line.level || line.lead || !FURNITURE.test(line.text)) {
      kept.push(isContinued ? { ...line, isAfterFrame: false } : line)
      isContinued = false
    }
  }
  return kept
}

/** Finds the headings that have no markup, and makes each paragraph one line. */
export function paragraphsOf(given: readonly Line[]): Line[] {
  const lines = withoutFurniture(given)
  const open: Open[] = []
  let last: Line | undefined
  for (const [place, line] of lines.entries()) {
    const next = lines[place + 1]
    if (last && goesOn(last, line, next)) {
      open.at(-1)!.pieces.push(line.text)
      last = { ...last, text: `${last.text.slice(-300)} ${line.text}` }
    } else {
      last = !line.level && isHeading(line, next) ? { ...line, level: UNMARKED } : line
      open.push({ line: last, pieces: [line.text] })
    }
  }
  return open.map(closed)
}

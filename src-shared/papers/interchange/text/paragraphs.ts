import { LIMITS } from '../../../basics/limits'
import { isAttack } from '../prose/attack'
import { bareLabel, isKnownHeading, kindLineOf, statIn, WORDY_KEYS, type StatKey } from './labels'
import { UNMARKED, type Line } from './line'
import { JOINING_WORDS } from './run-on'
import { continuesScores, opensScores } from './scores'
import { inFullDigits } from './thousands'

// Plain text does not mark its headings, and a PDF breaks a paragraph wherever its column ends.

const FURNITURE =
  /^(?:(?:page )?\d{1,4}(?: of \d{1,4})?|[-–] \d{1,4} [-–]|(?:\d{1,4} )?(?:chapter|appendix|part) \w{1,4} ?\|.{0,80}|(?:©|copyright |not for resale).{0,160}|GM['’]S COPY)$/i
const CONTINUED = /(?:, continued| \(cont(?:inued|\.|['’]d)\))$/i
const UNFINISHED = new RegExp(String.raw`(?:[,;(/+:-]|${JOINING_WORDS})$`)
const IN_A_SENTENCE = new RegExp(`${JOINING_WORDS}$`)
const SMALL_WORDS = '(?:of|the|and|or|to|in|on|a|an|her|only|turn)'
const NAME = String.raw`[\p{Lu}\d][\p{L}\d'’-]{0,30}(?: (?:[\p{Lu}\d][\p{L}\d'’-]{0,30}|${SMALL_WORDS})){0,5}(?: \([^()]{1,40}\))?`
const RUN_IN = new RegExp(String.raw`^(${NAME})(?:[.:] (?=[\p{Lu}\d+])|(?: [-–—]|,)? (?=[+-]\d+ to hit))`, 'u')
/** In a GM's notes a weapon has one line, and its name may be in lower case: "4x Light cannon: +5 to hit". */
const NOTED_WEAPON = /^((?:[\p{L}\d'’×-]{1,30} ){0,4}[\p{L}\d'’×-]{1,30}(?: \([^()]{1,40}\))?): (?=\+\d)/u
const NOT_A_NAME = /^(?:hit|miss|range|reach|threshold \d+|\d+|(?!multi).*attack(?: roll)?|fires .*)$/i
/** Our own stat block sets these beside their text, with no stop. */
const OWN_TERMS = /^(Officers|Modifications|Refits|Condition|Crew(?= \p{Lu})) (?=\p{Lu})/u
const TITLE = new RegExp(`^${NAME}$`, 'u')
const ABBREVIATION = /\b\p{Lu}\p{L}?\./gu
const OPEN_A_PART: StatKey[] = ['ac', 'hp', 'speed']

/** A line that fills its column is at least this long. */
const FULL_LINE = 40

const endOf = ({ text }: Line): string => text.slice(-12)

function leadOf(text: string): RegExpExecArray | undefined {
  const found = OWN_TERMS.exec(text) ?? RUN_IN.exec(text) ?? (isAttack(text) ? NOTED_WEAPON.exec(text) : null)
  return found && !NOT_A_NAME.test(found[1]!) ? found : undefined
}

/** In lower case, it is the last word of a sentence. */
const isLoneLabel = (text: string): boolean => /^\p{Lu}/u.test(text) && bareLabel(text) !== undefined

/** A heading stands over the first of a run of stats, and a part's first is its AC or HP. */
function opensStats(line: Line | undefined, isAfterStats: boolean): boolean {
  if (!line || line.level) return false
  const key = line.stat?.key ?? (isLoneLabel(line.text) ? bareLabel(line.text) : undefined)
  if (!key) return kindLineOf(line.text) !== undefined
  return isAfterStats ? OPEN_A_PART.includes(key) : key !== 'source'
}

function isHeading({ text, stat, lead }: Line, next: Line | undefined, last: Line | undefined): boolean {
  if (stat || lead || kindLineOf(text) || opensScores(text) || OWN_TERMS.test(text)) return false
  if (isKnownHeading(text)) return true
  const isSentence = /\. |\.$/.test(text.replace(ABBREVIATION, ''))
  if (next && kindLineOf(next.text) && text.length <= LIMITS.nameLength && !isSentence) return true
  if (text.length > 60 || /[.,;]$|^\p{Ll}/u.test(text) || isAttack(text)) return false
  const isAfterStats = last !== undefined && (last.stat !== undefined || kindLineOf(last.text) !== undefined)
  if (next?.stat) return opensStats(next, isAfterStats && !next.isApart) && (TITLE.test(text) || !/\d/.test(text))
  return (
    opensStats(next, false) || (TITLE.test(text) && /^[\p{Lu}+]/u.test(next?.text ?? '') && !/attack|^\d/i.test(text))
  )
}

/** A line may open like a stat, and yet be the rest of a sentence or of another stat. */
function statGoesOn(last: Line, { text, isApart }: Line): boolean {
  const end = endOf(last)
  if (isApart || opensScores(last.text)) return false
  if (last.stat)
    return /^\p{Lu}/u.test(last.text) && /^(?:speed|threshold|damage threshold|crew|passengers) /.test(text)
  return IN_A_SENTENCE.test(end) || (/^\p{Ll}/u.test(text) && !/[.:]$/.test(end))
}

function goesOnStat(last: Line, line: Line, next: Line | undefined): boolean {
  if (last.text.lastIndexOf('(') > last.text.lastIndexOf(')')) return true
  if (line.isApart) return false
  const isList = last.stat !== undefined && WORDY_KEYS.includes(last.stat.key) && last.text.length >= FULL_LINE
  if (isList && /^\p{L}+,/u.test(line.text)) return true
  return /^[(\d-]/.test(line.text) && !isAttack(line.text) && !isHeading(line, next, last)
}

function goesOnProse(last: Line, line: Line, next: Line | undefined): boolean {
  if (line.isApart || line.text.startsWith('On its turn')) return false
  const isStopped = /[.!?)]$/.test(endOf(last))
  if (isHeading(line, next, last))
    return !isStopped && last.text.length >= FULL_LINE && !opensStats(next, false) && !TITLE.test(line.text)
  return !leadOf(line.text) || !(isStopped || (isAttack(line.text) && isAttack(last.text.slice(-300))))
}

function goesOn(last: Line, line: Line, next: Line | undefined): boolean {
  if (last.level || line.level || line.lead || line.isAfterFrame || last.text.includes(' | ')) return false
  if (line.stat) return statGoesOn(last, line)
  if (kindLineOf(line.text) || opensScores(line.text) || opensScores(last.text) || isLoneLabel(line.text)) return false
  if (last.text !== '' && NOTED_WEAPON.test(line.text) && isAttack(line.text) && leadOf(line.text)) return false
  if (last.text === '' || /^\p{Ll}/u.test(line.text)) return true
  if (isKnownHeading(line.text)) return false
  const end = endOf(last)
  if (UNFINISHED.test(end) && !end.endsWith(' -')) return !line.isApart || !end.endsWith(':')
  return last.stat || kindLineOf(last.text) ? goesOnStat(last, line, next) : goesOnProse(last, line, next)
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
  if (line.stat) {
    const plain = inFullDigits(text, line.stat.key)
    return { ...line, text: plain, stat: statIn(plain, true) }
  }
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
    const stat = isPlain && isLoneLabel(last.text) ? statIn(`${last.text} ${line.text}`) : undefined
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
      last = !line.level && isHeading(line, next, last) ? { ...line, level: UNMARKED } : line
      open.push({ line: last, pieces: [line.text] })
    }
  }
  return open.map(closed)
}

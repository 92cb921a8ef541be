import type { TextBlock } from '../../../records/designs'
import { isAttack } from '../prose/attack'
import type { Block, Section } from './blocks'
import {
  ACTIONS,
  GROUPS,
  isPartName,
  kindLineOf,
  NO_NAME,
  NOTES,
  PART_PREFIX,
  SECRET,
  statIn,
  type Stat,
  type StatKey,
} from './labels'
import { wholeText, type Line } from './line'
import { opensScores } from './scores'

export type Stats = Partial<Record<StatKey, Stat>>

export interface DraftPart {
  /** Empty where the text gives stats under no heading. */
  heading: string
  stats: Stats
  texts: string[]
  /** An attack among her actions, which is not expected to have an AC or HP. */
  isAction?: boolean
}

/** A stat block's lines, sorted by what they are about. No figure has been read yet. */
export interface Draft {
  name: string
  kindLine: string
  scores: string
  stats: Stats
  parts: DraftPart[]
  traits: TextBlock[]
  actions: TextBlock[]
  notes: string[]
  secret: string[]
}

const OF_A_PART: StatKey[] = ['ac', 'hp', 'threshold']
const OF_OUR_PART: StatKey[] = ['ac', 'hp', 'fullSpeed']
const ALSO_OF_A_PART: StatKey[] = ['speed', 'fullSpeed', 'count', 'crew']
const OF_THE_SHIP: StatKey[] = ['capacity', 'cargo', 'passengers', 'sides', 'source']
const HELM_TEXT = /^move up to/i
const DEFENCE_LEADS = /^(?:Immune|Resists|Vulnerable)$/

type Shelf = 'traits' | 'actions'

/** A paragraph with no name goes on from the one before, unless it is the first under its heading. */
function addProse(draft: Draft, shelf: Shelf, { lead, text }: Line, name: string | undefined): void {
  const list = /^On (?:its|her) turn/.test(lead ?? text) || lead === 'Actions' ? draft.actions : draft[shelf]
  const title = lead ?? name
  const weapon = draft.parts.at(-1)
  if (title && isAttack(text)) draft.parts.push({ heading: title, stats: {}, texts: [text], isAction: true })
  else if (title === undefined && weapon?.isAction && /^hit\b/i.test(text)) weapon.texts.push(text)
  else if (title === undefined && list.length > 0) list.at(-1)!.text += `\n${text}`
  else list.push({ name: title === 'Actions' || title === 'Trait' ? '' : (title ?? ''), text })
}

function isPart({ heading, lines }: Section): boolean {
  if (PART_PREFIX.test(heading) || /^hull$/i.test(heading)) return true
  if (NO_NAME.test(heading) || ACTIONS.test(heading)) return false
  const hasStat = lines.some(({ stat }) => stat && [...OF_A_PART, 'speed'].includes(stat.key))
  const attacks = lines.filter(({ text }) => isAttack(text)).length
  return (
    hasStat ||
    (!GROUPS.test(heading) && (attacks === 1 || (attacks === 0 && /\bram$/i.test(heading) && isPartName(heading))))
  )
}

const isOfTheWhole = (part: DraftPart | undefined): boolean => !part || /^(?:hull\b|$)/i.test(part.heading)

function unheadedPart(draft: Draft): DraftPart {
  draft.parts.push({ heading: '', stats: {}, texts: [] })
  return draft.parts.at(-1)!
}

/** A stat that comes a second time, or after a part's text, is that of a part whose heading is missing. */
function isOfAnother({ heading, stats, texts }: DraftPart, key: StatKey, next: Line | undefined): boolean {
  if (stats[key]) return true
  return heading === '' && (texts.length > 0 || (key === 'ac' && HELM_TEXT.test(next?.text ?? '')))
}

/** Gives a stat to a part or to the whole ship, and says which part is open after it. Null if neither can take it. */
function placeStat(
  draft: Draft,
  part: DraftPart | undefined,
  stat: Stat,
  line: Line,
  next?: Line,
): { part?: DraftPart } | null {
  const { key } = stat
  if (OF_A_PART.includes(key) || /^locomotion/i.test(line.text)) {
    const owner = part && !isOfAnother(part, key, next) ? part : unheadedPart(draft)
    owner.stats[key] = stat
    return { part: owner }
  }
  const isWhole = isOfTheWhole(part) || OF_THE_SHIP.includes(key)
  const stats = isWhole ? draft.stats : ALSO_OF_A_PART.includes(key) ? part!.stats : undefined
  if (!stats || stats[key]) return null
  stats[key] = stat
  return { part }
}

/** A named paragraph is a trait if it follows the hull, and a weapon if it is an attack that the part cannot hold. */
function isAbout(draft: Draft, part: DraftPart, { lead, text }: Line): boolean {
  if (text.startsWith('On its turn')) return false
  if (part.heading === '') return !lead && (part !== draft.parts[0] || HELM_TEXT.test(text))
  if (!lead) return true
  if (isOfTheWhole(part)) return false
  return !isAttack(text) || (!part.stats.speed && !/helm/i.test(part.heading) && !part.texts.slice(-9).some(isAttack))
}

function sortSection(draft: Draft, section: Section, isHead: boolean, isOurs: boolean): void {
  const { heading, lines } = section
  const isKnown = [ACTIONS, GROUPS, NOTES, NO_NAME].some((words) => words.test(heading))
  const hasOwnPart = !isHead && (isOurs ? !isKnown || lines[0]?.stat?.key === 'ac' : isPart(section))
  let part: DraftPart | undefined = hasOwnPart ? { heading, stats: {}, texts: [] } : undefined
  if (part) draft.parts.push(part)
  let shelf: Shelf = ACTIONS.test(heading) && !/traits/i.test(heading) ? 'actions' : 'traits'
  let aside = !isHead && !part && NOTES.test(heading) ? draft.notes : undefined
  let name: string | undefined = isHead || isKnown || part ? '' : heading

  for (const [place, line] of lines.entries()) {
    const { lead = '', text } = line
    const opened = SECRET.test(lead) ? draft.secret : NOTES.test(lead) && !aside ? draft.notes : undefined
    aside = opened ?? aside
    const stat = DEFENCE_LEADS.test(lead) ? statIn(`${lead} ${text}`) : line.stat
    const isOwnPart = isOurs && part !== undefined
    const placed =
      stat && !aside && !(isOwnPart && (part!.texts.length > 0 || !OF_OUR_PART.includes(stat.key)))
        ? placeStat(draft, part, stat, line, lines[place + 1])
        : null

    if (aside) aside.push(opened ? text : wholeText(line))
    else if (placed) part = placed.part
    else if (!lead && !draft.kindLine && kindLineOf(text)) draft.kindLine = text
    else if (!lead && !draft.scores && opensScores(text)) draft.scores = text
    else if (part && (isOurs || isAbout(draft, part, line))) part.texts.push(wholeText(line))
    else {
      if (text.startsWith('On its turn')) shelf = 'actions'
      addProse(draft, shelf, line, name)
      name = undefined
      if (part?.heading !== '') part = undefined
    }
  }
}

export function draftOf({ sections }: Block, isOurs: boolean): Draft {
  const name = sections[0]!.heading
  const draft: Draft = {
    name,
    kindLine: '',
    scores: '',
    stats: {},
    parts: [],
    traits: [],
    actions: [],
    notes: [],
    secret: [],
  }
  // All that stands under a secret's heading is secret too, and ours comes last.
  let secretLevel: number | undefined
  for (const [place, section] of sections.entries()) {
    const { heading, level, lines } = section
    const isUnder = (secretLevel !== undefined && level > secretLevel) || (isOurs && draft.secret.length > 0)
    if (!isUnder) secretLevel = place > 0 && SECRET.test(heading) ? level : undefined
    if (isUnder || secretLevel !== undefined)
      draft.secret.push(...(isUnder ? [heading] : []), lines.map(wholeText).join('\n'))
    else sortSection(draft, section, place === 0, isOurs)
  }
  return draft
}

import { isAttack } from '../prose/attack'
import {
  ACTIONS,
  GROUPS,
  isKnownHeading,
  isPartName,
  kindLineOf,
  NO_NAME,
  NOTES,
  PART_PREFIX,
  SECRET,
  VEHICLE_KEYS,
  type StatKey,
} from './labels'
import { UNMARKED, wholeText, type Line } from './line'
import { opensScores } from './scores'

/** A heading with all that stands under it. */
export interface Section {
  heading: string
  level: number
  at: number
  lines: Line[]
}

/** One stat block. Its first section is headed by its name. */
export interface Block {
  isVehicle: boolean
  sections: Section[]
  /** The text near it that is part of no stat block. */
  around: Line[]
}

const KIND_IN_HEADING = /^(.{1,200}?) ?\(([^()]{1,80})\)$/
/** In plain text, a longer passage under a heading of its own is the book going on. */
const LONGEST_TRAIT = 800

function sectionsOf(lines: readonly Line[]): Section[] {
  const sections: Section[] = [{ heading: '', level: UNMARKED, at: 0, lines: [] }]
  let hasKind = false
  for (const line of lines) {
    const isKind = !line.lead && kindLineOf(line.text) !== undefined
    const { text, level = UNMARKED, at } = line
    if (line.level) {
      const [, name, kind = ''] = KIND_IN_HEADING.exec(text) ?? []
      hasKind = kindLineOf(kind) !== undefined
      sections.push({ heading: hasKind ? name! : text, level, at, lines: hasKind ? [{ text: kind, at }] : [] })
      continue
    }
    // Text that follows a box, or a second block that has no name, must not pass for more of the one before.
    if (line.isAfterFrame || (isKind && hasKind)) {
      sections.push({ heading: '', level, at, lines: [] })
      hasKind = false
    }
    sections.at(-1)!.lines.push(line)
    hasKind ||= isKind
  }
  return sections
}

const keysOf = ({ lines }: Section): Set<StatKey> => new Set(lines.flatMap(({ stat }) => stat?.key ?? []))
const kindOf = ({ lines }: Section): ReturnType<typeof kindLineOf> =>
  lines.map(({ text, lead }) => (lead ? undefined : kindLineOf(text))).find(Boolean)
const hasDefence = (keys: Set<StatKey>): boolean => keys.has('ac') || keys.has('hp')

function startsBlock(
  section: Section,
  keys: Set<StatKey>,
  title: Section | undefined,
  known: Set<StatKey>,
  isOver: boolean,
): boolean {
  if (kindOf(section)) return true
  const ofVehicle = VEHICLE_KEYS.filter((key) => keys.has(key))
  if (!title) return hasDefence(keys) || ofVehicle.length > 0
  if (isOver && /^hull$/i.test(section.heading)) return hasDefence(keys) && hasDefence(known)
  if (PART_PREFIX.test(section.heading) || isKnownHeading(section.heading)) return false
  if (ofVehicle.some((key) => known.has(key))) return section.heading !== ''
  if (isPartName(section.heading) || !keys.has('ac') || !keys.has('hp')) return false
  if (keys.has('challenge') || ofVehicle.length > 1) return hasDefence(known)
  const isPeer = section.level <= title.level && (section.level < UNMARKED || keys.has('speed'))
  return isPeer && hasDefence(known)
}

/** Whether a section is more of the block before it. `isOver` says that other text has come between them. */
function belongs(section: Section, keys: Set<StatKey>, title: Section, isOver: boolean): boolean {
  const { heading, level, lines } = section
  const hasStats =
    hasDefence(keys) || VEHICLE_KEYS.some((key) => keys.has(key)) || lines.some(({ text }) => opensScores(text))
  if (hasStats) return !isOver || isPartName(heading) || level > title.level
  if (isOver || heading === '') return false
  const hasAttack = lines.some(({ text }) => isAttack(text))
  if (hasAttack || [ACTIONS, GROUPS, NOTES, SECRET].some((words) => words.test(heading))) return true
  if (level < UNMARKED || title.level < UNMARKED) return level > title.level || isKnownHeading(heading)
  return keys.has('speed') || lines.reduce((length, line) => length + wholeText(line).length, 0) <= LONGEST_TRAIT
}

function isVehicle(head: Section, keys: Set<StatKey>, isNamed: boolean): boolean {
  const kind = kindOf(head)
  if (kind === 'vehicle' || VEHICLE_KEYS.some((key) => keys.has(key))) return true
  return kind === undefined && !keys.has('challenge') && (isNamed || keys.has('hp'))
}

/** A block under "Statistics", or one that starts at its hull, is named by the heading before. */
function opened(section: Section, before: Section | undefined): Section[] {
  const isPart = !kindOf(section) && /^hull\b/i.test(section.heading)
  if (!isPart && section.heading !== '' && !NO_NAME.test(section.heading)) return [section]
  const title = { ...section, heading: before?.heading ?? '', level: before?.level ?? section.level }
  return isPart ? [{ ...title, at: before?.at ?? section.at, lines: [] }, section] : [title]
}

/** Finds the stat blocks among a text's lines. */
export function blocksOf(lines: readonly Line[]): Block[] {
  const blocks: Block[] = []
  const outside: Section[][] = [[]]
  let known = new Set<StatKey>()
  let named: Section | undefined
  let isOver = false
  for (const section of sectionsOf(lines)) {
    const block = blocks.at(-1)
    const keys = keysOf(section)
    if (startsBlock(section, keys, block?.sections[0], known, isOver)) {
      const sections = opened(section, named)
      // A book may describe a ship just before her stat block, which is just after the one before.
      const earlier = block?.sections.at(-1)!.lines
      if (earlier?.at(-1)?.lead?.toLowerCase() === section.heading.toLowerCase())
        section.lines.unshift({ ...earlier.pop()!, at: section.at, lead: 'Description' })
      blocks.push({ isVehicle: isVehicle(section, keys, sections[0]!.heading !== ''), sections, around: [] })
      outside.push([])
      ;[known, isOver, named] = [keys, false, undefined]
    } else if (block && belongs(section, keys, block.sections[0]!, isOver)) {
      block.sections.push(section)
      for (const key of VEHICLE_KEYS) if (keys.has(key) && !PART_PREFIX.test(section.heading)) known.add(key)
      if (/^hull\b/i.test(section.heading)) known.add('hp')
      isOver = false
    } else {
      outside.at(-1)!.push(section)
      isOver = true
      const isTitle = section.heading !== '' && !NO_NAME.test(section.heading)
      if (isTitle && section.level <= (named?.level ?? UNMARKED)) named = section
    }
  }
  const linesIn = (sections: Section[]): Line[] => sections.flatMap((section) => section.lines)
  return blocks.map((block, place) => ({
    ...block,
    around: linesIn([...(place === 0 ? outside[0]! : []), ...outside[place + 1]!]),
  }))
}

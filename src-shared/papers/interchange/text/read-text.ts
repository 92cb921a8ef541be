import { LIMITS } from '../../../basics/limits'
import { refuse } from '../../../basics/refusal'
import { clipped, counted, figure } from '../../../basics/text/words'
import { foundCreature } from '../creatures/creature'
import { isCreatureBlock, textCreature } from '../creatures/from-text'
import type { Found } from '../found'
import { Notes } from '../notes'
import { readOpened } from '../read-opened'
import { blocksOf, type Block } from './blocks'
import { plainLetters } from './inline'
import { markedLines } from './markup'
import { paragraphsOf } from './paragraphs'
import { PAGE_LENGTH, withoutRunOns } from './run-on'
import { readShip } from './ship'
import { withoutTables } from './tables'

const MOST_LINES = 200_000

function withinLimit<Each>(lines: Each[], fileName: string): Each[] {
  if (lines.length > MOST_LINES) refuse(`${fileName} is past the limit of ${figure(MOST_LINES)} lines of text.`)
  return lines
}

/** One line of the file can hold many stats, so the lines are counted again once each has its own. */
function blocksIn(text: string, fileName: string, readsFrontMatter: boolean): Block[] {
  const marked = withinLimit(markedLines(text, readsFrontMatter), fileName)
  return blocksOf(paragraphsOf(withinLimit(withoutRunOns(withoutTables(marked)), fileName)))
}

/** Where a page is one line, a block may end on the line that the next one starts on. */
function excerpt(lines: readonly string[], from: number, to: number): string {
  const end = to === from || (lines[to]?.length ?? 0) > PAGE_LENGTH ? to + 1 : to
  const kept = lines.slice(from, end).map((line) => line.slice(0, LIMITS.textLength))
  return clipped(kept.join('\n').trim(), LIMITS.textLength)
}

/** Reads each stat block of a ship or creature in Markdown or plain text. Where it finds none, it says what the text has instead. */
export function readStatBlocks(given: string, fileName: string): Found | 'object' | 'prose' {
  const lines = withinLimit(given.split(/\r\n?|[\n\u2028\u2029]/, MOST_LINES + 1), fileName)
  const text = plainLetters(lines.join('\n'))
  const inBody = blocksIn(text, fileName, false)
  // A note in Obsidian may keep all of its stats as properties.
  const blocks = inBody.length > 0 || !text.trimStart().startsWith('---') ? inBody : blocksIn(text, fileName, true)
  const vehicles = blocks.filter(({ isVehicle }) => isVehicle)
  const others = blocks.length - vehicles.length - blocks.filter(isCreatureBlock).length
  if (others === blocks.length) return others > 0 ? 'object' : 'prose'

  const left = [
    ...(others > 0 ? [counted(others, 'stat block that is not a vehicle', 'stat blocks that are not vehicles')] : []),
    ...(blocks.some(({ around }) => around.some(({ stat }) => stat?.key !== 'source'))
      ? ['the text outside the stat blocks']
      : []),
  ]
  const sourceAt = (place: number): string =>
    excerpt(lines, blocks[place]!.sections[0]!.at, blocks[place + 1]?.sections[0]!.at ?? lines.length)
  const ships = blocks.flatMap((block, place) =>
    block.isVehicle ? [() => ({ ...readShip(block), original: sourceAt(place) })] : [],
  )
  const extras = blocks.flatMap((block, place) =>
    isCreatureBlock(block)
      ? [() => foundCreature(textCreature(block, plainLetters(sourceAt(place))), new Notes(), sourceAt(place))]
      : [],
  )
  return readOpened({ format: 'text', ships, extras, left }, fileName)
}

import { counted } from '../../../basics/text/words'
import type { Found } from '../found'
import { readOpened } from '../read-opened'
import { blocksOf, type Block } from './blocks'
import { plainLetters } from './inline'
import { markedLines } from './markup'
import { paragraphsOf } from './paragraphs'
import { withoutRunOns } from './run-on'
import { readShip } from './ship'
import { withoutTables } from './tables'

function blocksIn(text: string, readsFrontMatter: boolean): Block[] {
  return blocksOf(paragraphsOf(withoutRunOns(withoutTables(markedLines(text, readsFrontMatter)))))
}

/** Reads each ship's stat block in Markdown or plain text. Where it finds none, it says what the text has instead. */
export function readStatBlocks(given: string, fileName: string): Found | 'creature' | 'prose' {
  const text = plainLetters(given).replace(/\r\n?|[\u2028\u2029]/g, '\n')
  const inBody = blocksIn(text, false)
  // A note in Obsidian may keep all of its stats as properties.
  const blocks = inBody.length > 0 || !text.trimStart().startsWith('---') ? inBody : blocksIn(text, true)
  const vehicles = blocks.filter(({ isVehicle }) => isVehicle)
  const others = blocks.length - vehicles.length
  if (vehicles.length === 0) return others > 0 ? 'creature' : 'prose'

  const left = [
    ...(others > 0 ? [counted(others, 'stat block that is not a vehicle', 'stat blocks that are not vehicles')] : []),
    ...(blocks.some(({ around }) => around.some(({ stat }) => stat?.key !== 'source'))
      ? ['the text outside the stat blocks']
      : []),
  ]
  return readOpened(
    { format: 'text', ships: vehicles.map((block) => () => readShip(block)), extras: [], left },
    fileName,
  )
}

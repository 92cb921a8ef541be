import { readFigure } from '../../basics/text/words'
import type { Design, TextBlock } from '../../records/designs'
import { partsOf, type Hulk, type Part } from './parts'
import { asRefitted, typedRoll } from './rewording'

/** A line of a stat block: "Speed 30 ft. (90°)", "• Hit Points: 200". */
const FIGURE_LINE = /^(• )?(AC|Armou?r Class|HP|Hit Points|Speed):? (\d(?:,?\d){0,9})/i

const SOME_DAMAGE = /d\d|hit: \d/i

function designedFigure({ designed }: Part, label: string): number | null | undefined {
  if (/^s/i.test(label)) return designed.movement?.speed
  return /^a/i.test(label) ? designed.ac : designed.sharesHull ? null : designed.hp
}

/** The parts whose figures a line may be giving. `named` are those that it, or its textBlock's heading, names. */
function restatedBy(line: string, parts: readonly Part[], named: readonly Part[]): Part[] {
  const [, , label, digits] = FIGURE_LINE.exec(line) ?? []
  if (label)
    return (named.length > 0 ? named : parts).filter((part) => designedFigure(part, label) === readFigure(digits!))
  return named.filter(({ designed: { attack } }) => attack?.damage && typedRoll(attack).test(line))
}

/** A line that could speak of two parts, which now differ, stays as it is. */
function rewordedLine(line: string, heading: string, parts: readonly Part[]): string {
  if (!FIGURE_LINE.test(line) && !SOME_DAMAGE.test(line)) return line
  const words = `${heading} ${line}`.toLowerCase()
  const named = parts.filter(({ kindName }) => words.includes(kindName.toLowerCase()))
  const [, bullet = '', text = ''] = /^(• )?(.*)$/s.exec(line)!
  const readings = new Set(
    restatedBy(line, parts, named).map((part) => asRefitted({ ...part, designed: { ...part.designed, text } })),
  )
  return readings.size === 1 ? bullet + [...readings][0]! : line
}

/** Her design's traits and actions, brought up to date where they plainly restate a stat that a modification has changed. */
export function refittedTextBlocks(ship: Hulk): Pick<Design, 'traits' | 'actions'> {
  const { traits, actions } = ship.design
  if (ship.fittings.length === 0) return { traits, actions }
  const parts = partsOf(ship)
  const reworded = ({ name, text }: TextBlock): TextBlock => ({
    name,
    text: text.replace(/[^\n]+/g, (line) => rewordedLine(line, name, parts)),
  })
  return { traits: traits.map(reworded), actions: actions.map(reworded) }
}

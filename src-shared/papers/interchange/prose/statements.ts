import { cached } from '../../../basics/cache'
import type { Design, TextBlock } from '../../../records/designs'
import { inOurUnits } from '../units'
import { figureToALine } from './layouts'
import { FEET, NUMBER, pattern } from './numbers'
import { readActionCrew } from './action-crew'

/** A line that gives a figure: the whole of it, and the part from the figure on. */
export interface StatedFigure {
  line: string
  figure: string
}

const AT_A_NUMBER = String.raw`(?=[\d¼½¾])`

function labelled(label: string): string {
  return String.raw`^(?:• )?(?:${label})(?: ?[:=] ?| [-–—] |\.? )${AT_A_NUMBER}`
}

const MPH = '(?:mph|miles? per hour)'
const CAPACITY = String.raw`^(?:• )?creature capacity\b.{0,60}?(?<![\d,./])`
const CARRIES = String.raw`\b(?:carry|carries|holds?|transports?|room for) (?:up to )?`

/** Each ends where its figure begins. A labelled line is trusted before a sentence. */
const WORDINGS = {
  crew: [
    labelled(String.raw`(?:minimum )?crew(?: \(min ?/ ?max\)|:? min(?:imum)?)?`),
    `${CAPACITY}(?=${NUMBER} crew)`,
    String.raw`\b(?:needs|requires|has) a crew of ${AT_A_NUMBER}`,
    String.raw`\b${MPH}[,;] crew:? ${AT_A_NUMBER}`,
  ],
  passengers: [
    labelled('passengers'),
    `${CAPACITY}(?=${NUMBER} passengers?)`,
    `${CARRIES}(?=${NUMBER} passengers)`,
    String.raw`\bcrew:? \d{1,6},? and room for (?=${NUMBER} more[.;,])`,
  ],
  cargo: [
    labelled(String.raw`cargo(?: hold| capacity)?(?: \(tons\))?`),
    `${CARRIES}(?=${NUMBER} (?:tons?|pounds|lbs?\\.?) of cargo)`,
  ],
  pace: [
    labelled('(?:travel )?pace'),
    String.raw`${labelled('speed')}(?=[^a-z]{1,20}${MPH})`,
    String.raw`\b(?:pace (?:of|is)|travels at|top speed of) (?=${NUMBER} ?${MPH})`,
  ],
  hours: [String.raw`\b(?:travel|sail|row|fl[yi]|move|run)\w{0,3} [^.\d]{0,30}(?=${NUMBER} hours? (?:a|per|each) day)`],
  speed: [
    `${labelled('speed')}(?=${NUMBER}${FEET})`,
    String.raw`\bha(?:s|ve) (?:a (?:\w{1,10} )?speed of (?=${NUMBER}${FEET})|(?=${NUMBER}${FEET} of (?:speed|movement)))`,
  ],
  price: [labelled('cost|price')],
  ac: [labelled('ac|armou?r class')],
  hp: [labelled('hp|(?:hit|hull) points')],
  threshold: [labelled('damage threshold'), String.raw`^(?:• )?hit points\b.{1,30}\(damage threshold `],
}

const PATTERNS = new Map(
  Object.entries(WORDINGS).map(([key, sources]) => [key, sources.map((source) => pattern(source))]),
)

/** A textBlock's name may be the label of its first line. */
export function linesOf(textBlocks: readonly TextBlock[]): string[] {
  return textBlocks.flatMap(({ name, text }) => {
    const lines = figureToALine(text.split('\n'))
    return name ? [...lines, `${name}: ${lines[0]}`] : lines
  })
}

/** The same lines are asked about each of her figures. */
const convertedLines = cached((lines: readonly string[]) => lines.map(inOurUnits))

export function statedFigure(lines: readonly string[], about: keyof typeof WORDINGS): StatedFigure | null {
  const converted = convertedLines(lines)
  for (const wording of PATTERNS.get(about)!) {
    for (const [place, line] of converted.entries()) {
      const found = wording.exec(line)
      if (found)
        return {
          line: lines[place]!,
          figure: line.slice(found.index + found[0].length).split(/(?<=\.) (?=[A-Z])(?!Max)/)[0]!,
        }
    }
  }
  return null
}

const HALF_CREW = /half (?:or more )?(?:of )?(?:its|her|the) crew/i

/** What her own actions say of being short-handed, or null where they leave it to the usual rule. */
export function readShortHanded(actions: string): { rule: Design['shortHanded']; original: string } | null {
  if (readActionCrew(actions)) return { rule: 'nothing', original: actions }
  const sentence = actions.split(/(?<=\.)\s/).find((words) => HALF_CREW.test(words))
  if (sentence) {
    const slows = /half (?:its |her )?speed|speed is halved/i.test(sentence)
    return slows || /\b(?:fire|weapon|attack)/i.test(sentence)
      ? { rule: slows ? 'speed-and-weapons' : 'weapons', original: sentence }
      : null
  }
  return /^on (?:its|her) turn/i.test(actions) && !/crew/i.test(actions) ? { rule: 'nothing', original: actions } : null
}

import { FACINGS, BEARS, type Design, type Facing, type TextBlock } from '../../../records/designs'
import { leadingNumber } from '../prose/numbers'
import type { Draft } from './draft'
import { readActionCrew } from '../prose/action-crew'

// Our own stat block makes its sentences from a ship's stats. They are turned back into stats, and not kept as text,
// or the new stat block would say everything twice. The wording of earlier releases is read too.

const COUNT = String.raw`\d[\d,]{0,12}`
const SENTENCES = {
  threshold: String.raw`Threshold (${COUNT})\.`,
  sharesHull: String.raw`(Damage comes off the hull's HP)\.`,
  wrecked: String.raw`(At 0 HP she is wrecked)\.`,
  speed: String.raw`((?:Speed|Flies) ${COUNT} ft\.(?: now)?(?: \([^()]{1,2000}\))?)\.?`,
  loss: String.raw`(Half speed (?:once half its HP are gone|at half HP or less)|(?:Loses|Speed falls by) ${COUNT} ft\. per ${COUNT} damage)\.`,
  steers: String.raw`(One 90° turn|Up to \d+ turns of 90°) as she moves(?:; she may halve her speed in one round)?\.`,
  falls: String.raw`(At 0 HP she (?:falls|crashes))\.`,
  attack: String.raw`(?=[-+\d])((?:[-+]\d+ to hit(?:, |\.))?(?:[\d,/]+ ft\.(?: \(not within ${COUNT}\))?(?:, |\.)?)?(?:-?${COUNT}(?: \([\dd+-]+\))? [a-z]+\.)?)(?<=\.)`,
  facing: String.raw`Fires (${Object.values(BEARS).join('|')})\.`,
  ram: String.raw`(When she (?:strikes|crashes into something)), she (?:saves with advantage|has advantage on the saving throw,) and (?:it takes the crash|this part takes the damage)\.`,
}
type Said = Partial<Record<keyof typeof SENTENCES, string>>

const IN_ORDER = Object.entries(SENTENCES).map(
  ([key, source]) => [key, new RegExp(String.raw`^${source.replaceAll(' ', '[ \n]')}(?:\s|$)`)] as const,
)

/** The sentences that a part's text opens with, and the rest of it. */
export function ownSentences(text: string): Said & { rest: string } {
  const said = { rest: text }
  for (const [key, sentence] of IN_ORDER) {
    const found = sentence.exec(said.rest)
    if (found) Object.assign(said, { [key]: found[1]!.replaceAll('\n', ' '), rest: said.rest.slice(found[0].length) })
  }
  return said
}

/** Our short forms, in the words that the books and the prose readers use. */
export function inBookWords(sentence: string): string {
  return sentence
    .replace(/(?<=^|, )(?=[\d,/]+ ft\.)/, 'range ')
    .replace(/(?<=^|, )(\d+ [a-z]+\.)$/, 'Hit: $1')
    .replace(/(?<=[(;,] ?)(\d[\d,]*) with (\d[\d,]*)(?: rowers?)?(?=[,)])/g, '$1 ft. with $2 rowers')
    .replace(/ \(([^()]*); (needs \S+ rowers?)\)$/, ' $2 ($1)')
}

export function facingOf(words = ''): Facing {
  return FACINGS.find((facing) => BEARS[facing] === words) ?? 'all-round'
}

/** "490 of 600" and "490/600" give how much there is now, and the most. */
export function nowAndMost(value: string): { now: number | null; most: string } {
  const [, now, most] = /^(\d[\d,.]{0,15})(?: of | ?\/ ?)(\d.*)$/.exec(value) ?? []
  return most ? { now: leadingNumber(now!), most } : { now: null, most: value }
}

const TURN = /^(?:(?:No|\d+) actions? now \(|She moves|With no crew, she (?:neither|cannot)|Short-handed, at)/

/** Undefined where the sentence about her turn does not say, as when she has no crew aboard. */
function shortHandedIn(turn: string): Design['shortHanded'] | undefined {
  if (turn.includes('half speed')) return 'speed-and-weapons'
  if (/half her weapons|^Short-handed/.test(turn)) return 'weapons'
  return turn.startsWith('She moves') ? 'nothing' : undefined
}

/** Removes the paragraphs that the new stat block will generate again. */
export function ownParagraphs({ traits, actions }: Draft): Pick<Design, 'traits' | 'actions'> & {
  shortHanded?: Design['shortHanded']
  actionCrew?: Design['actionCrew']
  officers: string[]
} {
  const isTurn = ({ name, text }: TextBlock): boolean => name === 'On her turn' && TURN.test(text)
  const turn = actions.find(isTurn)?.text ?? ''
  const named = (text: string): string =>
    text.replace(/(?:^S|; s)t(?:ock|andard) officers in (?:every|any other) role\.$/, '')
  const isAboutPeople = ({ name }: TextBlock): boolean => name === 'Officers' || name === 'Crew'
  return {
    traits: traits.filter((trait) => !isAboutPeople(trait) && trait.name !== 'Condition'),
    actions: actions.filter((action) => !isTurn(action)),
    shortHanded: readActionCrew(turn) ? 'nothing' : shortHandedIn(turn),
    actionCrew: readActionCrew(turn),
    officers: traits.filter(isAboutPeople).flatMap(({ name, text }) => (named(text) ? `${name}: ${named(text)}` : [])),
  }
}

import type { CreatureTrait } from '../../../records/creatures'
import { ABILITIES, type Ability } from '../../../records/designs'
import type { Block } from '../text/blocks'
import { kindLineOf, type StatKey } from '../text/labels'
import { wholeText, type Line } from '../text/line'
import { inTitleCase } from '../text/titles'
import { CREATURE_TYPES, type GivenCreature } from './creature'

const PARTS: [RegExp, CreatureTrait['kind']][] = [
  [/^bonus actions?:?$/i, 'bonus'],
  [/^reactions?:?$/i, 'reaction'],
  [/^(?:legendary|mythic|lair) actions?:?$/i, 'legendary'],
  [/^actions?:?$/i, 'action'],
  [/^(?:traits|features):?$/i, 'trait'],
]
const SAVES = /^(?:saving throws|saves)\b/i
const DETAIL = /^(skills|senses|languages|gear)\b[:.]? ?/i
/** These open a further paragraph of the same action. */
const GOES_ON =
  /^(?:(?:first |second )?failure|success|failure or success|trigger|response|hit|miss|at will|\d+\/day|cantrips|\d\w\w level)\b/i
const NAME = '(str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?'
const NAMED_SCORE = new RegExp(String.raw`\b${NAME}:? (\d{1,2})\b(?: [-+]\d{1,2} ([-+]?\d{1,2})\b)?`, 'gi')
const SCORE_ROW = new RegExp(String.raw`\b${NAME}(?: ${NAME}){5}((?: \d{1,2}){6})`, 'i')

/** The scores stand in a row under their names, or each after its name. The 2024 books add each one's save. */
function scoresIn(source: string): Pick<GivenCreature, 'abilities' | 'saves'> {
  const text = source
    .replace(/<[^<>]{0,300}>|\( ?[-–+]? ?\d\d? ?\)|:?-{2,}:?|:-:|[|*_>,]/g, ' ')
    .replace(/–/g, '-')
    .replace(/\s+/g, ' ')
  const row = SCORE_ROW.exec(text)?.[3] ?? /\bstats: \[((?: ?\d{1,2}){6})/i.exec(text)?.[1]
  if (row)
    return {
      abilities: Object.fromEntries(
        row
          .trim()
          .split(' ')
          .map((score, place) => [ABILITIES[place], Number(score)]),
      ),
      saves: {},
    }
  const found = [...text.matchAll(NAMED_SCORE)].reverse()
  const keyOf = (one: RegExpExecArray): Ability => one[1]!.toLowerCase() as Ability
  return {
    abilities: Object.fromEntries(found.map((one) => [keyOf(one), Number(one[2])])),
    saves: Object.fromEntries(found.map((one) => [keyOf(one), one[3]])),
  }
}

function entriesIn({ sections }: Block): CreatureTrait[] {
  const entries: CreatureTrait[] = []
  let kind: CreatureTrait['kind'] = 'trait'
  for (const [place, { heading, lines }] of sections.entries()) {
    const part = PARTS.find(([words]) => words.test(heading))
    kind = part?.[1] ?? kind
    const isNamed = place > 0 && !part && heading !== '' && !DETAIL.test(heading) && !lines.some(({ stat }) => stat)
    let open: CreatureTrait | undefined = isNamed ? { kind, name: heading, text: '' } : undefined
    if (open) entries.push(open)
    for (const line of lines) {
      const text = wholeText(line)
      const detail = DETAIL.exec(text)
      if (line.stat || SAVES.test(text) || /^proficiency bonus/i.test(text)) open = undefined
      else if (detail)
        entries.push({ kind: 'trait', name: inTitleCase(detail[1]!), text: text.slice(detail[0].length) })
      else if (line.lead && !(open && GOES_ON.test(line.lead)))
        entries.push((open = { kind, name: line.lead, text: line.text }))
      else if (open) open.text = `${open.text}\n${text}`.trim()
      else if (part) entries.push((open = { kind, name: 'Note', text }))
    }
  }
  return entries.filter(({ text }) => /\p{L}/u.test(text))
}

const kindLineIn = (lines: Line[]): string => lines.find(({ text, lead }) => !lead && kindLineOf(text))?.text ?? ''

/** The books give a door or a siege engine a stat block too. */
export function isCreatureBlock({ isVehicle, sections }: Block): boolean {
  const { lines } = sections[0]!
  const kindLine = kindLineIn(lines)
  if (isVehicle || /^\w+ object\b/i.test(kindLine)) return false
  return (
    lines.some(({ stat }) => stat?.key === 'challenge') ||
    (kindLine !== '' && sections.some((one) => one.lines.some(({ stat }) => stat)))
  )
}

export function textCreature(block: Block, source: string): GivenCreature {
  const lines = block.sections.flatMap((section) => section.lines)
  const stat = (key: StatKey): string => lines.find((line) => line.stat?.key === key)?.stat!.value ?? ''
  const kindLine = kindLineIn(lines)
  const { abilities, saves } = scoresIn(source)
  const saveLine =
    lines
      .map(wholeText)
      .map((text) => /\b(?:saving throws|saves)\b[:.]? ((?:\w+ [-+]\d+,? ?)+)/i.exec(text.slice(0, 1000))?.[1])
      .find(Boolean) ?? ''
  for (const [, key, bonus] of saveLine.matchAll(new RegExp(String.raw`\b${NAME} ([-+]\d{1,2})`, 'gi')))
    saves[key!.toLowerCase() as Ability] = bonus
  const speeds = [
    ...stat('speed')
      .slice(0, 300)
      .matchAll(/(?:\b(walk|swim|fly|climb|burrow)\w{0,4}:? )?(\d+)/gi),
  ].reverse()
  // In pasted text, a line that we have no label for runs on from the one before.
  const list = (key: StatKey): string => stat(key).split(/ (?:Gear|Senses|Skills|Languages)\b/)[0]!
  return {
    name: inTitleCase(block.sections[0]!.heading),
    size: /^\w+/.exec(kindLine || stat('size'))?.[0] ?? '',
    type: CREATURE_TYPES.exec(kindLine)?.[0] ?? '',
    ...{ ac: stat('ac'), hp: stat('hp'), cr: stat('challenge').replace(/^rating:? /i, ''), abilities, saves },
    initiative: stat('initiative') || /initiative ([-+]\d+)/i.exec(stat('ac'))?.[1],
    speeds: Object.fromEntries(speeds.map(([, way = 'walk', feet]) => [way.toLowerCase(), feet])),
    ...{ immunities: list('immunities'), resistances: list('resistances'), vulnerabilities: list('vulnerabilities') },
    conditionImmunities: list('conditionImmunities'),
    entries: entriesIn(block),
  }
}

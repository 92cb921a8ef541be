import { capitalised } from '../../../basics/text/words'
import type { Movement } from '../../../records/designs'
import { attackFrom, countFrom, headwindIn, movementFrom, type FoundPart } from '../components'
import { mediumCalled } from '../fivetools/movement'
import { defenceOf, joinedText } from '../fivetools/parts'
import { kindOf, nameOfOne } from '../kinds'
import type { Notes } from '../notes'
import { isAttack } from '../prose/attack'
import { readSpeed } from '../prose/speed'
import type { DraftPart } from './draft'
import { facingOf, inBookWords, nowAndMost, ownSentences } from './own-words'
import { numbersIn, type Title } from './titles'

/** A part, and the damage that the text gives for each of its kind. */
export type ReadPart = FoundPart & { damage: number[] }

const THRESHOLD = /[,;]? ?\(?(?:damage )?(?:threshold|\bdt):? (\d[\d,]{0,9})\)?/i
const SHARED_HP = /^(?:the hull's|as hull)$/
const SPEED_IN_TEXT = /\bspeed\b|\d ?(?:ft|feet)/i

/** "100 each; -5 ft. speed per 25 damage taken" holds more than the HP. */
function hitPoints(value: string): { hp: string; dt?: string; hpNote: string; damage: number[] } {
  const dt = THRESHOLD.exec(value)?.[1]
  const bare = value.replace(THRESHOLD, '').replace(/ \(?each\)?/, '')
  // Our own PDF lists weapons that differ only in their damage: "Ballista 1, 2: 50/50; Ballista 3: 20/50".
  const groups = [...bare.matchAll(/ (\d[\d, –]{0,200}): (\d[\d,]*\/\d[\d,]*)/g)]
  const { now, most } = nowAndMost(groups[0]?.[2] ?? bare)
  const [, hp = most, hpNote = ''] = /^([\d,]{0,15}\d)[;,.] ?(\D.*)?$/.exec(most) ?? []
  const lost = (left: number | null): number =>
    left === null ? 0 : Math.max(0, parseInt(hp.replaceAll(',', '')) - left)
  const each = groups.flatMap(([, numbers, points]) =>
    numbersIn(numbers!).map((number) => ({ number, points: points! })),
  )
  const damage = each.sort((a, b) => a.number - b.number).map(({ points }) => lost(nowAndMost(points).now))
  return { hp: SHARED_HP.test(hp) ? '' : hp, dt, hpNote, damage: groups.length > 0 ? damage : [lost(now)] }
}

function kindFor(
  { listing, name }: Title,
  moves: boolean,
  text: string,
  said: ReturnType<typeof ownSentences>,
): FoundPart['kind'] {
  if (listing === 'hull' || said.sharesHull) return 'hull'
  if (moves) return 'movement'
  if (said.steers || listing === 'control') return 'control'
  if (said.ram) return 'ram'
  return said.attack ? 'weapon' : kindOf(listing === 'weapon' ? 'weapon' : 'station', name, text)
}

export function readPart(
  draft: DraftPart,
  title: Title,
  medium: Movement['medium'],
  isOurs: boolean,
  notes: Notes,
): ReadPart {
  const { stats } = draft
  const written = draft.texts.join('\n')
  const said = isOurs ? ownSentences(written) : { rest: written }
  const speedLine = capitalised(stats.speed?.value ?? '')
  const prose = [speedLine, title.aside, said.rest].filter(Boolean).join('\n')
  const isNamedDrive =
    /sail|oars|engine/i.test(title.name) &&
    !isAttack(prose) &&
    SPEED_IN_TEXT.test(prose) &&
    readSpeed(prose).speed !== null
  const moves = Boolean(said.speed ?? stats.speed) || title.listing === 'movement' || (!isOurs && isNamedDrive)
  const kind = kindFor(title, moves, prose, said)

  const given = stats.count?.value ?? title.count
  const count = kind === 'hull' && !said.sharesHull ? 1 : countFrom(title.name, given, notes)
  const name = isOurs || kind !== 'weapon' ? title.name : nameOfOne(title.name, given === null ? null : count, notes)
  const { damage, dt, ...points } = hitPoints(stats.hp?.value ?? '')
  const ac = stats.ac?.value.replace(/ each$|[.;,]$/, '')
  const fields = { ac, ...points, dt: stats.threshold?.value ?? said.threshold ?? dt }
  const isExpected = kind === 'hull' ? !said.sharesHull : !draft.isAction && !isOurs
  const defence = defenceOf(name, fields, notes, isExpected)
  const text = joinedText(name, notes, prose, defence.text)
  const part: ReadPart = {
    kind,
    name,
    count,
    ...defence,
    text,
    damage,
    sharesHull: kind === 'hull' && (title.isSection || said.sharesHull !== undefined),
  }

  if (kind === 'weapon') {
    const words = said.attack ? inBookWords(said.attack) : prose
    return {
      ...part,
      attack: {
        ...attackFrom(name, words, { crew: stats.crew && parseInt(stats.crew.value) }, notes),
        facing: facingOf(said.facing),
      },
    }
  }
  if (kind !== 'movement') return part

  const ownSpeed = stats.fullSpeed?.value ?? said.speed
  if (!stats.fullSpeed && said.speed?.includes(' now') && !said.speed.includes('rower'))
    notes.add('odd', `${name} speed`, 'This is the current speed. Type in the full speed', said.speed)
  const speedText = ownSpeed ? inBookWords(ownSpeed).replace(/^.* now \((?=\S+ ft\. with)/, '') : speedLine || prose
  const movement = {
    ...movementFrom({ name, hp: defence.hp }, speedText, said.loss ?? text, notes),
    ...headwindIn(text),
  }
  const where = said.speed?.startsWith('Flies') ? 'air' : (mediumCalled(stats.speed?.mode) ?? medium)
  return { ...part, movement: { ...movement, medium: where, steers: title.steers || said.steers !== undefined } }
}

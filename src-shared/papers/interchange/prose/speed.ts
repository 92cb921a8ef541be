import type { Movement } from '../../../records/designs'
import { inOurUnits } from '../units'
import { FEET, MINUS, numberIn, pattern, valueOf, WHOLE } from './numbers'

export interface ReadSpeed extends Pick<Movement, 'speed' | 'intoWind' | 'withWind' | 'rowers'> {
  /** Her speed once half the component's HP are gone. */
  bloodied: number | null
  /** How many further distances the text gives that are none of these. */
  others: number
}

const DISTANCE = pattern(
  String.raw`([+${MINUS}])?${WHOLE}(?:${FEET}|(?= (?:while \w{1,12} )?(?:into|against|with) (?:the wind|it\b))|$)`,
  'g',
)
const ROWERS = pattern(String.raw`${WHOLE}\+? (?:or more )?(?:rowers?|crew|oarsm[ae]n)`)
const LOSS = pattern(
  String.raw`${WHOLE}${FEET}(?: of)?(?: (?:\w{1,10} )?speed)? ?(?:per|for (?:each|every)|/) ?${WHOLE} (?:points of )?(?:damage|hit points|hp)`,
)

const CONDITIONS = [
  ['intoWind', /(?:into|against) the wind|upwind|head ?wind/i],
  ['withWind', /(?:with|before) the wind|^ ?with it\b|downwind|tail ?wind/i],
  ['bloodied', /bloodied|half (?:of )?(?:its |their )?(?:hit points|hp)/i],
] as const

function conditionIn(words: string): (typeof CONDITIONS)[number][0] | undefined {
  return CONDITIONS.find(([, wording]) => wording.test(words))?.[0]
}

const LABEL = /(?:^ (?=[A-Z])|^(?! )|[;,.(\n] ?)([^;,.()\n]{1,40})[,:]? ?$/

/** Each distance with what qualifies it: a label before ("upwind: 15 ft."), or the rest of its clause. */
function distancesIn(text: string): { sign?: string; feet: number; label: string; tail: string }[] {
  const found = [...text.matchAll(DISTANCE)]
  const ends = [0, ...found.map((distance) => distance.index + distance[0].length)]
  const gaps = ends.map((end, place) => text.slice(end, found[place]?.index))
  const clause = (gap: string): string => gap.split(/[;\n]|\. /, 1)[0]!
  // A writer who ends on a condition puts each one after its distance.
  const conditionsFollow = conditionIn(clause(gaps.at(-1)!)) !== undefined
  const labels = found.map((_, place) => {
    const label = LABEL.exec(gaps[place]!)?.[0] ?? ''
    return conditionIn(label) && (label.includes(':') || !conditionsFollow) ? label : ''
  })
  return found.map(([, sign, digits], place) => {
    const after = gaps[place + 1]!
    const tail = clause(after.slice(0, after.length - (labels[place + 1]?.length ?? 0)))
    return { sign, feet: valueOf(digits!), label: labels[place]!, tail }
  })
}

/** Reads "45 ft.; 15 ft. while sailing into the wind", "+10 ft. with the wind", "20 ft. with 80 or more rowers". */
export function readSpeed(prose: string): ReadSpeed {
  const text = inOurUnits(prose).replace(new RegExp(LOSS, 'gi'), '')
  const read: ReadSpeed = { speed: null, intoWind: null, withWind: null, bloodied: null, rowers: [], others: 0 }
  for (const { sign, feet, label, tail } of distancesIn(text)) {
    const condition = conditionIn(label) ?? conditionIn(tail)
    const direction = sign === '+' || /^ faster/.test(tail) ? 1 : sign || /^ slower/.test(tail) ? -1 : 0
    const rowers = numberIn(tail, ROWERS)
    if (condition && read[condition] === null && (direction === 0 || read.speed !== null)) {
      read[condition] = direction === 0 ? feet : Math.max(0, read.speed! + direction * feet)
    } else if (!condition && direction === 0 && (read.speed === null || rowers !== null)) {
      read.speed = Math.max(read.speed ?? 0, feet)
      if (rowers !== null) read.rowers.push({ rowers, speed: feet })
    } else read.others++
  }
  return read
}

const HALVES =
  /(?:half speed|halved)[^.;]{0,30}(?:bloodied|half (?:of )?its|half hp)|bloodied[^.;]{0,30}(?:half speed|halved)/i

/** Reads "-5 ft. speed per 25 damage taken" and "speed is halved while Bloodied". */
export function readSpeedLoss(text: string): Movement['loss'] {
  const [, feet, damage] = LOSS.exec(inOurUnits(text)) ?? []
  if (feet && damage) return { feet: valueOf(feet), perDamage: valueOf(damage) }
  return HALVES.test(text) ? 'halves' : null
}

import type { Movement } from '../../designs/schema'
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

/** Reads "45 ft.; 15 ft. while sailing into the wind", "+10 ft. with the wind", "20 ft. with 80 or more rowers". */
export function readSpeed(prose: string): ReadSpeed {
  const text = prose.replace(new RegExp(LOSS, 'gi'), '')
  const read: ReadSpeed = { speed: null, intoWind: null, withWind: null, bloodied: null, rowers: [], others: 0 }
  const distances = [...text.matchAll(DISTANCE)]
  let from = 0
  distances.forEach((distance, place) => {
    const [whole, sign, digits] = distance
    const end = distance.index + whole.length
    const lead = text.slice(from, distance.index).split(/[;,(\n]/).at(-1)!
    // What qualifies a distance runs to the end of its clause; a label such as "upwind:" belongs to the next one.
    const tail = text
      .slice(end, distances[place + 1]?.index)
      .replace(/,[^,]{0,40}: ?$/, '')
      .split(/[;\n]|\. |^ (?=[A-Z][a-z]{0,12} (?!the wind))/)[0]!
    from = end
    const feet = valueOf(digits!)
    const condition = (lead.includes(':') ? conditionIn(lead) : undefined) ?? conditionIn(tail)
    const direction = sign === '+' || /^ faster/.test(tail) ? 1 : sign || /^ slower/.test(tail) ? -1 : 0
    const rowers = numberIn(tail, ROWERS)
    if (condition && read[condition] === null && (direction === 0 || read.speed !== null)) {
      read[condition] = direction === 0 ? feet : Math.max(0, read.speed! + direction * feet)
    } else if (!condition && direction === 0 && (read.speed === null || rowers !== null)) {
      read.speed = Math.max(read.speed ?? 0, feet)
      if (rowers !== null) read.rowers.push({ rowers, speed: feet })
    } else read.others++
  })
  return read
}

const HALVES =
  /(?:half speed|halved)[^.;]{0,30}(?:bloodied|half (?:of )?its)|bloodied[^.;]{0,30}(?:half speed|halved)/i

/** Reads "-5 ft. speed per 25 damage taken" and "speed is halved while Bloodied". */
export function readSpeedLoss(text: string): Movement['loss'] {
  const [, feet, damage] = LOSS.exec(text) ?? []
  if (feet && damage) return { feet: valueOf(feet), perDamage: valueOf(damage) }
  return HALVES.test(text) ? 'halves' : null
}

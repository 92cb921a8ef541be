import { sum } from '../../../basics/money/money'
import { DAMAGE_TYPES, type Attack, type DamageType } from '../../../records/designs'
import { inOurUnits } from '../units'
import { FEET, MINUS, numberIn, pattern, valueOf, WHOLE } from './numbers'

export type ReadAttack = Omit<Attack, 'facing' | 'weaponId'> & {
  /** A hit does a second kind of damage, which one formula cannot hold. */
  hasMoreDamage: boolean
  /** It gives a range, in words or units that we cannot read. */
  hasOddRange: boolean
}

const SIGNED = String.raw`([+${MINUS}] ?\d{1,9})`
/** Notes leave out the words: "+6, 120/480 ft, 3d10 piercing". */
const BARE_BONUS = String.raw`(?<=^|\n|[:.] )(\+\d{1,2})(?=[,;] .{0,40}?\dd\d)`
const TO_HIT = pattern(String.raw`${SIGNED} to hit|attack(?: roll)?: ${SIGNED}|${BARE_BONUS}`)
const OTHER_UNIT = String.raw` ?(?:m|km|mi|miles?|yards?|yds?|squares?|hex(?:es)?|leagues?|fathoms?|cables?)\b`
const RANGE = pattern(
  String.raw`\brange[ds]?:? (?:of )?\(?${WHOLE}(?:(?:${FEET})? ?[-–/] ?${WHOLE}(?!${OTHER_UNIT})|${FEET})`,
)
const BARE_RANGE = pattern(
  String.raw`(?:to hit|\+\d{1,2})[,;] ${WHOLE}(?:(?:${FEET})? ?/ ?${WHOLE}(?!${OTHER_UNIT})|${FEET}(?=[,;]))`,
)
const REACH = pattern(String.raw`\breach:? ${WHOLE}${FEET}`)
const SOME_RANGE = /\b(?:range[ds]?|reach):? (?:of )?\(?(?:[\d¼½¾]|(?:a|one|two|half) )/i
const MINIMUM = pattern(
  String.raw`(?:can(?:['’ ]|no)t (?:hit|target|attack)[^.()]{0,30}? within|not within|minimum range(?: of|:)?) ${WHOLE}`,
)
const DICE = String.raw`\d{0,9}d\d{1,9}(?: ?[+${MINUS}] ?\d{1,9}(?:d\d{1,9})?){0,6}`
/** "(8d10) bludgeoning.", where the writer has left out the last word. */
const BARE_TYPE = `(?:${DAMAGE_TYPES.join('|')})(?=[.;]|$)`
const DAMAGE = pattern(
  String.raw`(?:\b(${DICE})\)?|(?<=hit: )(\d{1,9})) ((?:[a-z]{1,12} ){0,3}?(?:damage|${BARE_TYPE}))`,
)
const MORE_DAMAGE = /^,? (?:and|plus) \d/i
const ACTIONS = /\b(\d{1,3}|an|one|two|three|four|five) actions? to (?:re)?(?:load|aim|fire)/gi
const SMALL_NUMBERS: Record<string, number> = { an: 1, one: 1, two: 2, three: 3, four: 4, five: 5 }
const CREW = pattern(String.raw`requires ${WHOLE} crew|\bcrew: ${WHOLE}`)

function plainSigns(text: string): string {
  return text.replace(/[−–]/g, '-').replaceAll(' ', '')
}

function damageTypeIn(words: string): DamageType | null {
  const said = words.toLowerCase().split(' ')
  return DAMAGE_TYPES.find((type) => said.includes(type)) ?? null
}

export function isAttack(text: string): boolean {
  return TO_HIT.test(text) || /\b(?:weapon|spell) attack:/i.test(text)
}

export function readStationCrew(text: string): number | null {
  return numberIn(text, CREW)
}

/** Reads the first attack in a weapon's text. */
export function readAttack(prose: string): ReadAttack {
  const text = inOurUnits(prose)
  const bonus = TO_HIT.exec(text)
  const [reach = '', range, longRange] = RANGE.exec(text) ?? REACH.exec(text) ?? BARE_RANGE.exec(text) ?? []
  // Damage that comes before the attack roll, such as a misfire's, is not the attack's.
  const effect = text.slice(bonus?.index ?? 0)
  const damage = DAMAGE.exec(effect)
  const steps = [...text.matchAll(ACTIONS)].map(([, times]) => SMALL_NUMBERS[times!.toLowerCase()] ?? Number(times))
  return {
    toHit: bonus && Number(plainSigns(bonus[1] ?? bonus[2] ?? bonus[3]!)) + 0,
    range: range ? valueOf(range) : null,
    longRange: longRange ? valueOf(longRange) : null,
    minimumRange: numberIn(text, MINIMUM),
    damage: damage && plainSigns(damage[1] ?? damage[2]!),
    damageType: damage && damageTypeIn(damage[3]!),
    actions: sum(steps) || null,
    crew: readStationCrew(text),
    hasOddRange: range ? !longRange && text.includes(`${reach}/`) : SOME_RANGE.test(text),
    hasMoreDamage: damage !== null && MORE_DAMAGE.test(effect.slice(damage.index + damage[0].length)),
  }
}

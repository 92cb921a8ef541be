import { DAMAGE_TYPES, DEFENCES, isDamageType, type Component } from '../../../records/designs'
import { pattern } from './numbers'

const TYPE = `(?:${DAMAGE_TYPES.join('|')})`

/** A sentence or a bracket that says nothing else: "vulnerable to fire unless wet" is left to the GM. */
const DEFENCE = pattern(
  String.raw`(?<=^|\(|\. )(?:it is )?(${DEFENCES.join('|')}) (?:to|against) (${TYPE}(?:(?:,| and|, and) ${TYPE}){0,12})(?: damage)?(?=[.)]|$)`,
  'gm',
)

export function readDefences(text: string): Component['defences'] {
  const found = [...text.toLowerCase().matchAll(DEFENCE)].flatMap(([, defence, types]) =>
    types!
      .split(/\W+/)
      .filter(isDamageType)
      .map((type) => [type, defence]),
  )
  return found.length > 0 ? Object.fromEntries(found) : undefined
}

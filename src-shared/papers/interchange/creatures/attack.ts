import { CreatureAttack } from '../../../records/creatures'
import { DAMAGE_TYPES } from '../../../records/designs'
import { oneLine } from '../loose'

const DICE = String.raw`\d{1,3}d\d{1,3}(?: ?[-+] ?\d{1,3}(?:d\d{1,3})?){0,3}`
const DAMAGE = String.raw`(?:\d{1,4} ?\( ?(${DICE}) ?\)|(${DICE}|\d{1,4})) (?:(${DAMAGE_TYPES.join('|')})(?: damage)?|damage)`
const ON_HIT = new RegExp(String.raw`${DAMAGE}(?:,? (?:plus|and) ${DAMAGE})?`, 'i')
const TO_HIT = /([-+]) ?(\d{1,2}) to hit|attack(?: roll)?:? ?([-+]) ?(\d{1,2})/i

const tidy = (text: string): string => oneLine(text).replace(/[−–](?= ?\d)/g, '-')

export const isAttackText = (text: string): boolean => TO_HIT.test(tidy(text))

/** An attack in the words of the 2014 or the 2024 books. Null if it has no bonus to hit, or no damage. */
export function attackIn(name: string, given: string): CreatureAttack | null {
  const text = tidy(given)
  const bonus = TO_HIT.exec(text)
  if (!bonus) return null
  const after = text.slice(bonus.index + bonus[0].length)
  const hit = ON_HIT.exec(after)
  if (!hit) return null
  const before = text.slice(0, bonus.index + bonus[0].length + hit.index)
  const reach = /reach:? (\d{1,4})/i.exec(before)?.[1]
  const [, range, longRange] = /ranged?:? (\d{1,5})(?: ?(?:ft\.?)? ?\/ ?(\d{1,5}))?/i.exec(before) ?? []
  const extra = hit[4] ?? hit[5]
  const rest = after.slice(hit.index + hit[0].length).replace(/^[.,]? ?(?:and )?/, '')
  const aside = /^ ?\(([^()]{1,200})\)/.exec(after)?.[1]
  const note = [aside && `${aside}.`, rest].filter(Boolean).join(' ')
  const attack = CreatureAttack.safeParse({
    name,
    toHit: Number(`${bonus[1] ?? bonus[3]}${bonus[2] ?? bonus[4]}`),
    ...{ damage: hit[1] ?? hit[2], damageType: hit[3]?.toLowerCase() },
    extra: extra ? { damage: extra, damageType: hit[6]?.toLowerCase() } : null,
    reach: Number(reach ?? (range ? 0 : 5)),
    ...{ range: range ? Number(range) : null, longRange: longRange ? Number(longRange) : null },
    note: note.charAt(0).toUpperCase() + note.slice(1),
  })
  return attack.data ?? null
}

import { DAMAGE_TYPES } from '../../../records/designs'
import type { attackFrom } from '../components'
import { fieldsOf, isBlank, itemsOf, numeric, wordsOf, type Loose } from '../loose'
import { readAttack } from '../prose/attack'
import { fieldAt, firstSet, wholeFeet } from './fields'

export function activitiesOf(system: Loose): Loose[] {
  return Object.values(system.activities ?? {}).map(fieldsOf)
}

function strikeOf(system: Loose): Loose | undefined {
  const activities = activitiesOf(system)
  return (
    activities.find(({ type }) => type === 'attack') ??
    activities.find((activity) => itemsOf(fieldAt(activity, 'damage.parts')).length > 0)
  )
}

export function hasAttack(system: Loose): boolean {
  return strikeOf(system)?.type === 'attack' || /^[mr][ws]ak$/.test(wordsOf(system.actionType))
}

interface Damage {
  formula: string
  type: string
}

/** `["3d10", "piercing"]` up to dnd5e 3, which some files hold as an object, and `{number, denomination…}` after. */
function damageOf(part: unknown): Damage {
  const { 0: old, 1: oldType, number, denomination, bonus, types, custom } = { ...(part as Loose) } as Loose
  const dice = denomination ? `${wordsOf(number) || 1}d${wordsOf(denomination)}` : ''
  const written = [dice, wordsOf(firstSet(bonus))]
    .filter(Boolean)
    .join('+')
    .replace(/\+ ?(?=[-+])/, '')
  const formula = wordsOf(old) || (fieldAt(custom, 'enabled') ? wordsOf(fieldAt(custom, 'formula')) : written)
  return { formula: formula.replace(/\[\w{1,20}\]/g, '').trim(), type: wordsOf(oldType ?? itemsOf(types)[0]) }
}

export function damagesOf(system: Loose): Damage[] {
  const strike = strikeOf(system)
  return [
    ...(fieldAt(strike, 'damage.includeBase') === false ? [] : [fieldAt(system, 'damage.base')]),
    ...itemsOf(fieldAt(system, 'damage.parts')),
    ...itemsOf(fieldAt(strike, 'damage.parts')),
  ]
    .filter((part) => typeof part === 'object' && part !== null)
    .map(damageOf)
    .filter(({ formula }) => formula)
}

/** A flat bonus is the whole of it. Foundry adds an ability to any other, so there the description is trusted first. */
function bonusOf(system: Loose, text: string): unknown {
  const attack = fieldsOf(strikeOf(system)?.attack ?? system.attack)
  const bonus = numeric(attack.bonus ?? system.attackBonus)
  if (attack.flat === true && !isBlank(bonus)) return bonus
  return readAttack(text).toHit === null ? firstSet(bonus) : null
}

export function attackFields(system: Loose, text: string): Parameters<typeof attackFrom>[2] {
  const own = fieldsOf(strikeOf(system)?.range)
  const range =
    own.override === true || !firstSet(fieldAt(system, 'range.value'), fieldAt(system, 'range.reach'))
      ? own
      : fieldsOf(system.range)
  const [damage] = damagesOf(system)
  // "+ @mod" is the ability of whoever fires it.
  const bare = damage?.formula.replace(/ ?\+ ?@mod\b/, '')
  return {
    toHit: bonusOf(system, text),
    range: wholeFeet(firstSet(range.value, range.reach), range.units),
    longRange: wholeFeet(firstSet(range.long), range.units),
    damage: bare === damage?.formula ? bare : readAttack(text).damage === null ? bare : null,
    damageType: DAMAGE_TYPES.find((type) => type === damage?.type),
    crew: firstSet(fieldAt(system, 'crew.max')),
  }
}

import { feet } from '../../../basics/text/measures'
import { capitalised } from '../../../basics/text/words'
import { Component, Movement, type Attack } from '../../../records/designs'
import { attackFrom, countFrom, movementFrom, type FoundPart } from '../components'
import { kindOf, nameOfOne } from '../kinds'
import { fieldsOf, numeric, oneLine, wordsOf, type Loose } from '../loose'
import type { Notes } from '../notes'
import { isAttack } from '../prose/attack'
import { countInName } from '../prose/names'
import { readSpeed, readSpeedLoss } from '../prose/speed'
import { SHARES_HULL } from '../sentences'
import { attackFields, damagesOf, hasAttack } from './attack'
import { fieldAt, firstSet, wholeFeet } from './fields'

/** One of an actor's items, with its description as plain text. */
export interface FoundryItem {
  name: string
  type: unknown
  system: Loose
  text: string
  isMarkedCargo: boolean
}

export type FoundryDefence = Pick<Component, 'ac' | 'hp' | 'threshold'>

export function defenceFrom(name: string, ac: unknown, hp: Loose, isExpected: boolean, notes: Notes): FoundryDefence {
  const read = isExpected ? 'expected' : 'optional'
  return {
    ac: notes[read](`${name} AC`, Component.shape.ac, firstSet(ac)),
    hp: notes[read](`${name} HP`, Component.shape.hp, firstSet(hp.max)),
    threshold: notes.optional(`${name} threshold`, Component.shape.threshold, firstSet(hp.dt)),
  }
}

/** What it has lost of its hit points. */
export function damageFrom(name: string, { value }: Loose, most: number | null, notes: Notes): number {
  const now = numeric(value)
  if (most === null || now == null || now === '') return 0
  if (Number.isInteger(now) && (now as number) <= most) return most - Math.max(0, now as number)
  notes.add('odd', `${name} current HP`, 'This could not be read, so the part is undamaged', value)
  return 0
}

function attackOf({ system, text }: FoundryItem, name: string, notes: Notes): { attack: Attack; aside: string } {
  const attack = attackFrom(name, text, attackFields(system, text), notes)
  const damages = damagesOf(system)
  const isWhole =
    damages.length === 0 || (damages.length === 1 && attack.damage !== null && !damages[0]!.formula.includes('@'))
  if (isWhole || /damage/i.test(text.slice(text.search(/hit:|$/i)))) return { attack, aside: '' }
  const aside = damages.map(({ formula, type }) => `${formula} ${type}`.trim()).join(', ')
  if (attack.damage !== null) notes.add('odd', `${name} damage`, `${attack.damage}; the rest is kept as text`, aside)
  return { attack, aside: `Damage as written: ${aside}.` }
}

function driveOf(
  item: FoundryItem,
  name: string,
  hp: number | null,
  medium: Movement['medium'],
  notes: Notes,
): Movement {
  const { value, units, conditions } = fieldsOf(item.system.speed)
  const speed = notes.optional(`${name} speed`, Movement.shape.speed, wholeFeet(firstSet(value), units))
  const told = readSpeed(item.text)
  const asides = oneLine(wordsOf(conditions))
  const fromFields =
    speed === null
      ? asides
      : readSpeed(asides).speed === speed
        ? asides
        : `${feet(speed)}${asides.startsWith('(') ? ' ' : '; '}${asides}`
  // The description is often the only place that gives the winds, but a speed that was changed leaves it behind.
  const speedText = told.speed !== null && (speed ?? told.speed) === told.speed ? item.text : fromFields || item.text
  const lossNote = oneLine(wordsOf(fieldAt(item.system, 'hp.conditions')))
  const lossText = readSpeedLoss(lossNote) ? lossNote : item.text
  const steers = /\bsteers\b/i.test(item.text)
  return { ...movementFrom({ name, hp }, speedText, lossText, notes), medium, steers }
}

function kindIn({ name, type, system, text }: FoundryItem): Component['kind'] {
  if (type === 'equipment' && text.includes(SHARES_HULL)) return 'hull'
  if (hasAttack(system) && damagesOf(system).length > 0) return 'weapon'
  if (type !== 'equipment') return kindOf('weapon', name, text)
  const isDrive = /^(?:• )?(?:speed|locomotion)\b/im.test(text) || /^(?:sails?|oars?|paddles?|engine)$/i.test(name)
  if (firstSet(fieldAt(system, 'speed.value')) !== undefined || (isDrive && !isAttack(text))) return 'movement'
  return /\bsteers\b/i.test(text) ? 'control' : kindOf('station', name, text)
}

/** Nothing in Foundry says helm or sail: only an item's name, its words and whether it has a speed. */
export function partOf(
  item: FoundryItem,
  medium: Movement['medium'],
  otherNames: readonly string[],
  notes: Notes,
): FoundPart & { damage: number } {
  const { system, type } = item
  const kind = kindIn(item)
  const full = item.name.replace(/^(?:control|movement|weapons?): (?=.)/i, '')
  const titled = kind === 'weapon' ? countInName(full, otherNames) : { name: full, count: null }
  // Foundry gives every item a quantity of 1 until it is changed.
  const quantity = numeric(system.quantity)
  const count = countFrom(titled.name, (quantity ?? 1) === 1 ? titled.count : quantity, notes)
  const name = nameOfOne(titled.name, count > 1 ? count : titled.count, notes)
  const hp = fieldsOf(system.hp)
  // A weapon that was never given figures has AC 10 and 0 HP.
  const isPlaceholder = firstSet(hp.max) === undefined && fieldAt(system, 'armor.value') === 10
  const ac = isPlaceholder ? null : fieldAt(system, 'armor.value')
  const defence = defenceFrom(name, ac, hp, type !== 'feat' && kind !== 'hull', notes)
  const { attack, aside } = kind === 'weapon' ? attackOf(item, name, notes) : { attack: null, aside: '' }
  const conditions = [hp.conditions, fieldAt(system, 'speed.conditions')]
    .map((words) => oneLine(wordsOf(words)))
    .filter((words) => words && !item.text.includes(words))
    .map(capitalised)
  return {
    kind,
    name,
    count,
    ...defence,
    sharesHull: kind === 'hull',
    movement: kind === 'movement' ? driveOf(item, name, defence.hp, medium, notes) : null,
    attack,
    text: notes.text(`${name} text`, [item.text, ...conditions, aside].filter(Boolean).join('\n')),
    damage: damageFrom(name, hp, defence.hp, notes),
  }
}

import { oneOf, reference } from '../../basics/fields'
import { attempt, refuse } from '../../basics/refusal'
import { counted, listed, spelledOut } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import { DAMAGE_TYPES, type DamageType } from '../../records/designs'
import type { ModificationEffect } from '../../records/modification-effects'
import type { Fitting } from '../../records/modifications'
import type { Ship } from '../../records/ships'
import { newId, type State } from '../../records/state'
import { refitDamage, requireAfloat } from '../ship/damage'
import { differences, differenceWords } from '../ship/differences'
import { figuresOf } from '../ship/figures'
import { findPart, isTargeted, partsOf } from '../ship/parts'
import { damageTypeChoices, needsWeapon, type ListedModification } from './catalogue'
import { slotObjection, weaponsWithRoom } from './slots'

function chooseWeapon(ship: Ship, modification: ListedModification, weapon: string | undefined): string | null {
  if (!needsWeapon(modification)) return null
  const weapons = weaponsWithRoom(ship, modification)
  if (weapon === undefined) {
    if (weapons.length === 1) return weapons[0]!.id
    refuse(
      `Choose which weapon gets ${modification.name}: ${listed(
        weapons.slice(0, 12).map(({ name }) => name),
        'or',
      )}.`,
    )
  }
  const part = findPart(ship, weapon)
  return part.kind === 'weapon'
    ? part.id
    : refuse(`${modification.name} is for a weapon, and ${ship.name}'s ${part.name} is not one.`)
}

/** Work under way counts toward the limit, so that finishing it can never pass it. */
export function timesTaken(ship: Ship, modificationId: string): number {
  return [...ship.fittings, ...ship.builds.map((build) => build.fitting)].filter(
    (fitting) => fitting.modificationId === modificationId,
  ).length
}

export function requireRoomFor(
  ship: Ship,
  { id, name, limit }: Pick<ListedModification, 'id' | 'name' | 'limit'>,
): void {
  if (timesTaken(ship, id) < limit) return
  const begun = ship.builds.some((build) => build.fitting.modificationId === id) ? ', counting the one being built' : ''
  refuse(
    `${ship.name} already has ${name}${limit > 1 ? ` ${counted(limit, 'time')}` : ''}${begun}, which is the limit.`,
  )
}

function lacksFigure(ship: Ship, effect: ModificationEffect): boolean {
  if (!('target' in effect)) return false
  const parts = partsOf(ship).filter((part) =>
    isTargeted(part, effect.target === 'weapon' ? 'all-weapons' : effect.target, null),
  )
  const { kind } = effect
  const isStat = kind === 'ac' || kind === 'hp' || kind === 'speed' || kind === 'damage'
  return isStat && parts.every(({ steps }) => steps[kind].length === 0)
}

function requireSlot(ship: Ship, modification: ListedModification, weaponId: string | null): void {
  const objection = slotObjection(ship, modification, weaponId)
  if (objection) refuse(objection)
}

function requireFit(ship: Ship, modification: ListedModification): void {
  const { name, effects } = modification
  requireAfloat(ship)
  requireRoomFor(ship, modification)
  requireSlot(ship, modification, null)
  const added = effects.flatMap((effect) => (effect.kind === 'component' ? [{ ...effect.component, id: '' }] : []))
  for (const effect of effects) {
    if (!('target' in effect)) continue
    const [target, parts] =
      effect.target === 'weapon'
        ? (['all-weapons', partsOf(ship)] as const)
        : [effect.target, [...partsOf(ship), ...added]]
    if (!parts.some((part) => isTargeted(part, target, null))) {
      refuse(`${ship.name} has no ${target === 'all-weapons' ? 'weapons' : spelledOut(target)}, which ${name} needs.`)
    }
  }
  if (effects.length > 0 && effects.every((effect) => lacksFigure(ship, effect))) {
    refuse(`${ship.name}'s design has none of the stats that ${name} changes. Edit her stats first.`)
  }
  if ([added, partsOf(ship)].every((parts) => parts.some(({ kind }) => kind === 'ram')))
    refuse(`${ship.name} already has a ram.`)
}

/** Why the ship cannot have this modification at all, or null if she can. */
export function obstacleTo(ship: Ship, modification: ListedModification): string | null {
  const fits = attempt(() => requireFit(ship, modification))
  return fits.ok ? null : fits.message
}

/** What can be chosen when a modification is fitted. */
export const choiceFields = {
  weapon: reference.optional().describe('The weapon that gets it, for a modification of one weapon.'),
  damageType: oneOf(DAMAGE_TYPES)
    .optional()
    .describe('The damage type, for a modification that offers a choice. By default it is the first.'),
}

export interface FittingChoices {
  weapon?: string | undefined
  damageType?: DamageType | undefined
}

function chosenEffects(modification: ListedModification, chosen: DamageType | undefined): ModificationEffect[] {
  const offered = damageTypeChoices(modification)
  if (offered.length === 0) return modification.effects
  if (chosen && !offered.includes(chosen)) refuse(`Choose ${listed(offered, 'or')} damage for ${modification.name}.`)
  return modification.effects.map((effect) => {
    if (effect.kind !== 'defence') return effect
    const damageType = effect.alternatives.find((type) => type === chosen) ?? effect.damageType
    return { ...effect, damageType, alternatives: [] }
  })
}

/** Checks that she can take it, and writes down its effects as they are today. */
export function fittingFor(
  state: State,
  ship: Ship,
  modification: ListedModification,
  { weapon, damageType }: FittingChoices,
): Fitting {
  const { id: modificationId, name, price, slot, sharesSlot } = modification
  requireFit(ship, modification)
  const weaponId = chooseWeapon(ship, modification, weapon)
  requireSlot(ship, modification, weaponId)
  return {
    id: newId(state, 'fitting'),
    modificationId,
    name,
    effects: chosenEffects(modification, damageType),
    weaponId,
    ...(slot && { slot, sharesSlot }),
    value: price,
  }
}

/** A modification of one weapon goes when the weapon does. */
function dropOrphans(ship: Ship): void {
  const parts = new Set(partsOf(ship).map((part) => part.id))
  const isOrphan = ({ weaponId }: Fitting): boolean => weaponId !== null && !parts.has(weaponId)
  if (ship.fittings.some(isOrphan)) ship.fittings = ship.fittings.filter((fitting) => !isOrphan(fitting))
  const begun = ship.builds.find((build) => isOrphan(build.fitting))
  if (begun)
    refuse(`${begun.fitting.name} is still being fitted to that weapon. Let the work finish, or abandon it first.`)
}

/** Changes what she is made of, and notes each figure that moves. */
export function refitting(ship: Ship, table: Table, change: () => void): void {
  const before = figuresOf(ship, table.rules)
  change()
  dropOrphans(ship)
  refitDamage(ship)
  for (const difference of differences(before, figuresOf(ship, table.rules))) table.note(differenceWords(difference))
}

export function fit(ship: Ship, fitting: Fitting, table: Table): void {
  refitting(ship, table, () => (ship.fittings = [...ship.fittings, fitting]))
}

/** "Improved Munitions (Ballista 1)" */
export function fittingName(ship: Ship, fitting: Fitting): string {
  const weapon = partsOf(ship).find((part) => part.id === fitting.weaponId)
  return weapon ? `${fitting.name} (${weapon.name})` : fitting.name
}

import { cached } from '../../basics/cache'
import { groupedBy } from '../../basics/grouped'
import { pick, plain } from '../../basics/lookup'
import { figure } from '../../basics/text/words'
import { isMainHull, MEANS, type Component, type Design } from '../../records/designs'
import type { EffectOf, ModificationEffect, Target } from '../../records/modification-effects'
import type { Fitting } from '../../records/modifications'
import type { Ship } from '../../records/ships'
import { combinedDefence, defencesAgainst, withDefence, type Defences } from '../designs/defences'
import { alter, type Part } from './alter'

export type { Part }

export type Hulk = Pick<Ship, 'design' | 'fittings'>

export function isTargeted(part: Component, target: Target, weaponId: string | null): boolean {
  switch (target) {
    case 'hull':
      return isMainHull(part)
    case 'helm':
      return part.kind === 'control'
    case 'weapon':
      return part.id === weaponId
    case 'all':
      return true
    case 'all-weapons':
      return part.kind === 'weapon'
    default:
      return part.movement?.means === target
  }
}

function asDesigned(component: Component): Part {
  const start = (value: number | string | null | undefined): string[] =>
    value == null ? [] : [typeof value === 'number' ? figure(value) : value]
  const { text, ac, hp, sharesHull, movement, attack } = component
  const steps = { ac: start(ac), hp: start(hp), speed: start(movement?.speed), damage: start(attack?.damage) }
  return {
    ...component,
    kindName: component.name,
    designed: { text, ac, hp, sharesHull, movement, attack },
    steps,
    onHit: [],
  }
}

/** Hull, helm, sails or engine, oars, weapons, ram. */
function placeInStatBlock({ kind, sharesHull, movement }: Component): number {
  if (kind === 'movement') return 3 + MEANS.indexOf(movement?.means ?? 'other')
  return { hull: sharesHull ? 1 : 0, control: 2, weapon: 10, ram: 11, other: 12 }[kind]
}

/** "Ballista" when there is one, "Ballista 1" to "Ballista 4" when there are four. The hull keeps its plain name. */
function numberTwins(parts: Part[]): void {
  const taken = new Set(parts.map((part) => part.name.toLowerCase()))
  const twins = groupedBy(parts, (part) => part.name.toLowerCase())
  for (const [name, group] of twins) {
    let number = 0
    for (const part of group.length > 1 ? group : []) {
      do number++
      while (taken.has(`${name} ${number}`))
      if (!isMainHull(part)) part.name = `${part.kindName} ${number}`
    }
  }
}

/** A defence of the whole ship is left to `defencesOf`, unless the component differs from the rest of her. */
function defend(part: Part, design: Design, granted: readonly FittedEffect<'defence'>[]): void {
  const its = granted.filter(({ target, weaponId }) => isTargeted(part, target, weaponId))
  for (const [type, effects] of groupedBy(its, ({ damageType }) => damageType)) {
    if (!part.defences?.[type] && effects.every(({ target }) => target === 'all')) continue
    const all = [...defencesAgainst(type, design, part), ...effects.map(({ defence }) => defence)]
    part.defences = { ...part.defences, [type]: combinedDefence(all) }
  }
}

function fitOut(design: Design, fittings: readonly Fitting[]): Part[] {
  const parts = design.components.map(asDesigned)
  for (const fitting of fittings) {
    fitting.effects.forEach((effect, place) => {
      if (effect.kind === 'component') parts.push(asDesigned({ ...effect.component, id: `${fitting.id}-${place + 1}` }))
      if (!('target' in effect)) return
      for (const part of parts) if (isTargeted(part, effect.target, fitting.weaponId)) alter(part, effect, fitting.name)
    })
  }
  const granted = effectsOf({ fittings: [...fittings] }, 'defence')
  for (const part of parts) defend(part, design, granted)
  parts.sort((a, b) => placeInStatBlock(a) - placeInStatBlock(b))
  numberTwins(parts)
  return parts
}

const cachedParts = cached((fittings: readonly Fitting[], design: Design) => fitOut(design, fittings), {
  isFixed: (fittings, design) => Object.isFrozen(fittings) && Object.isFrozen(design),
})

/** Her components in stat-block order, the hull first. */
export function partsOf(ship: Hulk): readonly Part[] {
  return cachedParts(plain(ship.fittings), plain(ship.design))
}

export function hullOf(ship: Hulk): Part {
  return partsOf(ship)[0]!
}

export function findPart(ship: Hulk & { name: string }, reference: string): Part {
  return pick(partsOf(ship), reference, `component of ${ship.name}`)
}

/** The part whose hit points this one uses: itself, or the hull for a hull section. */
export function poolOf(ship: Hulk, part: Part): Part {
  return part.sharesHull ? hullOf(ship) : part
}

/** An effect with the name of its modification, and the weapon that this is fitted to. */
export type FittedEffect<Kind extends ModificationEffect['kind']> = EffectOf<Kind> & {
  cause: string
  weaponId: string | null
}

export function effectsOf<Kind extends ModificationEffect['kind']>(
  ship: Pick<Hulk, 'fittings'>,
  kind: Kind,
): FittedEffect<Kind>[] {
  return plain(ship.fittings).flatMap(({ effects, name, weaponId }) =>
    effects.flatMap((effect) =>
      effect.kind === kind ? [{ ...(effect as EffectOf<Kind>), cause: name, weaponId }] : [],
    ),
  )
}

/** Her design's immunities, resistances and vulnerabilities, with those that modifications give every component. */
export function defencesOf(ship: Hulk): Defences {
  const granted = effectsOf(ship, 'defence').filter(({ target }) => target === 'all')
  return granted.reduce<Defences>(withDefence, ship.design)
}

import { cached } from '../../basics/cache'
import { strengthened } from '../../basics/dice/dice'
import { groupedBy } from '../../basics/grouped'
import { pick, plain } from '../../basics/lookup'
import { clamp } from '../../basics/numbers'
import { figure, signed } from '../../basics/text/words'
import { isMainHull, MEANS, type Component, type Design } from '../../records/designs'
import type { ModificationEffect, Fitting, Target } from '../../records/modifications'
import type { Ship } from '../../records/ships'

/** A component with her modifications worked in, before any damage. `hp` is its maximum. */
export interface Part extends Component {
  /** The "Ballista" that "Ballista 2" is one of. */
  kindName: string
  /** The component before modifications, which is what its own text describes. */
  designed: Pick<Component, 'text' | 'ac' | 'hp' | 'sharesHull' | 'movement' | 'attack'>
  /** How each stat was worked out: the design's value, then what each modification did. */
  steps: Record<'ac' | 'hp' | 'speed' | 'damage', string[]>
}

export type Hulk = Pick<Ship, 'design' | 'fittings'>

export function isTargeted(part: Component, target: Target, weaponId: string | null): boolean {
  switch (target) {
    case 'hull':
      return isMainHull(part)
    case 'helm':
      return part.kind === 'control'
    case 'weapon':
      return part.id === weaponId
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
  return { ...component, kindName: component.name, designed: { text, ac, hp, sharesHull, movement, attack }, steps }
}

function alter(part: Part, effect: ModificationEffect, cause: string): void {
  if (effect.kind === 'ac' && part.ac !== null) {
    part.ac = Math.max(0, part.ac + effect.amount)
    part.steps.ac.push(`${signed(effect.amount)} ${cause}`)
  } else if (effect.kind === 'hp' && part.hp !== null) {
    const gain = Math.floor((part.hp * effect.percent) / 100) + effect.amount
    part.hp = clamp(part.hp + gain, 1, Number.MAX_SAFE_INTEGER)
    part.steps.hp.push(`${signed(gain)} ${cause}`)
  } else if (effect.kind === 'speed' && part.movement?.speed != null) {
    const faster = (feet: number): number => Math.max(0, feet + effect.feet)
    const { speed, intoWind, withWind, rowers } = part.movement
    part.movement = {
      ...part.movement,
      speed: faster(speed),
      intoWind: intoWind === null ? null : faster(intoWind),
      withWind: withWind === null ? null : faster(withWind),
      rowers: rowers.map((tier) => ({ ...tier, speed: faster(tier.speed) })),
    }
    part.steps.speed.push(`${signed(effect.feet)} ${cause}`)
  } else if (effect.kind === 'damage' && part.attack?.damage) {
    part.attack = { ...part.attack, damage: strengthened(part.attack.damage, effect.dice, effect.bonus) }
    part.steps.damage.push(`${part.attack.damage} with ${cause}`)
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

function fitOut(design: Design, fittings: readonly Fitting[]): Part[] {
  const parts = design.components.map(asDesigned)
  for (const fitting of fittings) {
    fitting.effects.forEach((effect, place) => {
      if (effect.kind === 'component') parts.push(asDesigned({ ...effect.component, id: `${fitting.id}-${place + 1}` }))
      if (!('target' in effect)) return
      for (const part of parts) if (isTargeted(part, effect.target, fitting.weaponId)) alter(part, effect, fitting.name)
    })
  }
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

export function effectsOf<Kind extends ModificationEffect['kind']>(
  ship: Hulk,
  kind: Kind,
): (Extract<ModificationEffect, { kind: Kind }> & { cause: string })[] {
  return plain(ship.fittings).flatMap(({ effects, name }) =>
    effects.flatMap((effect) =>
      effect.kind === kind ? [{ ...(effect as Extract<ModificationEffect, { kind: Kind }>), cause: name }] : [],
    ),
  )
}

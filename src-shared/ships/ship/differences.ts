import { feet, tons, weight } from '../../basics/text/measures'
import { ended, figure, signed } from '../../basics/text/words'
import type { Attack } from '../../records/designs'
import type { PartFigures, ShipFigures } from './figures'

export interface Difference {
  label: string
  from: string
  to: string
}

/** " plus 2d6 fire", to follow an attack's own damage. */
export function extraDamageWords({ extraDamage = [] }: Pick<Attack, 'extraDamage'>): string {
  return extraDamage.map(({ dice, damageType }) => ` plus ${dice} ${damageType}`).join('')
}

function partLines(part: PartFigures): Record<string, string | undefined> {
  return {
    AC: part.ac?.toString(),
    HP: part.hp === null || part.sharesHull ? undefined : `${figure(part.hp)}/${figure(part.maxHp!)}`,
    threshold: part.threshold?.toString(),
    speed: part.speed ? feet(part.speed.now) : undefined,
    'crew needed': (part.movement?.rowers[0]?.rowers ?? part.attack?.crew)?.toString(),
    'to hit': part.attack?.toHit == null ? undefined : signed(part.attack.toHit),
    damage: part.attack?.damage ? part.attack.damage + extraDamageWords(part.attack) : undefined,
  }
}

function shipLines({ condition, pace, cargo }: ShipFigures): Record<string, string | undefined> {
  return {
    State: condition === 'wrecked' || condition === 'destroyed' ? condition : 'afloat',
    Pace: pace ? `${figure(pace.mph)} mph` : undefined,
    Capacity: cargo.capacity === null ? undefined : tons(cargo.capacity),
    Load: weight(cargo.usedLb),
  }
}

function changed(
  before: Record<string, string | undefined>,
  after: Record<string, string | undefined>,
  prefix = '',
): Difference[] {
  return Object.keys(after).flatMap((key) =>
    before[key] === after[key] ? [] : [{ label: prefix + key, from: before[key] ?? 'none', to: after[key] ?? 'none' }],
  )
}

function wholePart(part: PartFigures): string {
  const lines = Object.entries(partLines(part)).flatMap(([key, value]) =>
    value === undefined || key === 'crew needed' || key === 'to hit' ? [] : [`${key} ${value}`],
  )
  return lines.join(', ') || 'fitted'
}

/** Before and after, for a quote on screen and for the log. */
export function differences(before: ShipFigures, after: ShipFigures): Difference[] {
  const earlier = new Map(before.parts.map((part) => [part.id, part]))
  const later = new Set(after.parts.map((part) => part.id))
  return [
    ...after.parts.flatMap((part) => {
      const was = earlier.get(part.id)
      return was
        ? changed(partLines(was), partLines(part), `${part.name} `)
        : [{ label: part.name, from: 'none', to: wholePart(part) }]
    }),
    ...before.parts.flatMap((part) =>
      later.has(part.id) ? [] : [{ label: part.name, from: wholePart(part), to: 'none' }],
    ),
    ...changed(shipLines(before), shipLines(after)),
  ]
}

export function differenceWords({ label, from, to }: Difference): string {
  const words =
    to === 'none' ? `${label} is removed` : from === 'none' ? `${label} is new: ${to}` : `${label}: ${from} to ${to}`
  return ended(words)
}

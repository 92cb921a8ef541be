import { angleBetween } from '../../basics/compass'
import { feet } from '../../basics/text/measures'
import { figure } from '../../basics/text/words'
import { BEARS, type Facing, type Size } from '../../records/designs'
import type { Combatant } from '../../records/encounters'
import type { Rules } from '../../rulebooks/rules'
import { creatureOf, everyone, shipOf, vesselOf, type Fight } from './fight'
import { bearingTo, clearance, mayBeWithin, type Outline } from './geometry'
import { flagshipOf, isFighting, isFoe, isHiddenFrom } from './standing'

/** Feet across, as fifth edition gives a creature's space. */
const SPACE: Record<Size, number> = { Tiny: 2.5, Small: 5, Medium: 5, Large: 10, Huge: 15, Gargantuan: 20 }

/** What a ship is drawn as when her design gives no measurements. */
const PLAIN_HULL = { length: 60, beam: 20 }

export function outlineOf(fight: Fight, who: Combatant): Outline {
  const one = vesselOf(fight, who)
  const design = shipOf(fight, one)?.design
  const beam = design ? design.beam || PLAIN_HULL.beam : SPACE[creatureOf(one)?.size ?? 'Tiny']
  const length = design ? design.length || PLAIN_HULL.length : beam
  const origin = one.isWaiting ? flagshipOf(fight) : undefined
  return {
    x: one.x + (origin?.x ?? 0),
    y: one.y + (origin?.y ?? 0),
    heading: one.heading,
    halfKeel: Math.max(0, length - beam) / 2,
    radius: Math.min(length, beam) / 2,
  }
}

/** Whole feet, from hull to hull. */
export function rangeBetween(fight: Fight, a: Combatant, b: Combatant): number {
  return Math.max(0, Math.round(clearance(outlineOf(fight, a), outlineOf(fight, b))))
}

export function bearingBetween(fight: Fight, from: Combatant, to: Combatant): number {
  return bearingTo(outlineOf(fight, from), outlineOf(fight, to))
}

/** Hidden foes are left out unless they are asked for. */
export function nearestFoe(fight: Fight, one: Combatant, countsHidden = false): Combatant | undefined {
  const hull = outlineOf(fight, one)
  let nearest: Combatant | undefined
  let least = Infinity
  for (const other of everyone(fight)) {
    if (!isFoe(one, other) || (!countsHidden && isHiddenFrom(one, other))) continue
    const theirs = outlineOf(fight, other)
    if (!mayBeWithin(hull, theirs, least) || !isFighting(fight, other)) continue
    const water = clearance(hull, theirs)
    if (water < least) [nearest, least] = [other, water]
  }
  return nearest
}

/** Degrees clockwise from her bow. */
export const ARC_CENTRES = { bow: 0, starboard: 90, stern: 180, port: 270 } as const
export type Arc = keyof typeof ARC_CENTRES
export const ARCS = Object.keys(ARC_CENTRES) as Arc[]

/** Whether something so many degrees off her bow is in a weapon's arc. */
export function bears(facing: Facing, offBow: number, rules: Rules): boolean {
  return (
    facing === 'all-round' ||
    angleBetween(offBow, ARC_CENTRES[facing]) <= rules.encounters.gunnery.arcDegrees / 2 + 1e-6
  )
}

export function whereWords(offBow: number): string {
  const arc = ARCS.find((one) => angleBetween(offBow, ARC_CENTRES[one]) <= 45)!
  return BEARS[arc]
}

/** The bands' far edges, furthest first, whatever order the house rules left them in. */
export function bandEdges(rules: Rules): number[] {
  return rules.encounters.bands.toSorted((a, b) => b - a)
}

/** 0 is the outermost. */
export function bandOf(range: number, rules: Rules): number {
  return rules.encounters.bands.filter((edge) => range <= edge).length
}

export function bandWords(rules: Rules): string[] {
  const edges = bandEdges(rules)
  return [
    `Over ${feet(edges[0]!)}`,
    ...edges.slice(1).map((edge, place) => `${figure(edges[place]!)} to ${feet(edge)}`),
    `Within ${feet(edges.at(-1)!)}`,
  ]
}

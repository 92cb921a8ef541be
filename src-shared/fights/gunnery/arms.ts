import { cached } from '../../basics/cache'
import { lowest, readDice, strengthened } from '../../basics/dice/dice'
import type { Attack, DamageType, Facing, Size } from '../../records/designs'
import type { Ship } from '../../records/ships'
import type { SpecialShot } from '../../rulebooks/encounters'
import type { Rules } from '../../rulebooks/rules'
import { partsOf, type Part } from '../../ships/ship/parts'
import { rowOf } from '../../ships/weapons/arms'
import { shipSize } from '../encounters/fitness'

export const SHOTS = ['ball', 'chain', 'shell', 'grape'] as const
export type Shot = (typeof SHOTS)[number]

/** One way of attacking: a weapon with its shot, or a creature's own. */
export interface Arm {
  id: string
  name: string
  toHit: number
  range: number
  longRange: number
  minimumRange: number
  damage: string
  damageType: DamageType | undefined
  /** More damage on a hit, each of its own type. */
  extraDamage?: Attack['extraDamage']
  onHit?: Part['onHit']
  facing: Facing
  /** To load, aim and fire it. */
  actions: number
  calibre: 'light' | 'heavy' | null
  special: SpecialShot | null
  /** What one shot takes from her hold, if anything is counted. */
  item: string | null
  powderLb: number
}

/** A weapon that is in no table of ours is known by its name. */
function calibreOf(part: Part, rules: Rules): Arm['calibre'] {
  if (/swivel/i.test(part.attack?.weaponId ?? part.kindName)) return 'light'
  return rowOf(part, rules)?.shot || /cannon|pounder/i.test(part.kindName) ? 'heavy' : null
}

/** A swivel gun is Medium, and any other weapon Large. The rest of a ship counts as her own size. */
export function sizeOfPart(ship: Ship, part: Part, rules: Rules): Size {
  if (part.kind !== 'weapon') return shipSize(ship)
  return calibreOf(part, rules) === 'light' ? 'Medium' : 'Large'
}

/** Special shot is given for a 24-pounder. Another gun adds to it what it adds to a 24-pounder's ball. */
function scaled(special: SpecialShot, ball: string, rules: Rules): string {
  const [own, standard] = [readDice(ball), readDice(rules.weapons['24-pounder']!.damage)]
  return strengthened(special.damage, lowest(own) - lowest(standard), own.bonus - standard.bonus)
}

function armOf(part: Part, shot: Shot, rules: Rules): Arm {
  const attack = part.attack!
  const calibre = calibreOf(part, rules)
  const special = shot !== 'ball' && calibre === 'heavy' ? rules.encounters.shot[shot] : null
  const charge = rules.encounters.gunnery.tracksAmmunition ? rowOf(part, rules)?.shot : undefined
  const range = special?.range ?? attack.range ?? attack.longRange ?? Infinity
  return {
    id: part.id,
    name: part.name,
    // Special shot has its own bonus, and a modification adds to that too.
    toHit: (attack.toHit ?? 0) + (special?.toHit == null ? 0 : special.toHit - (part.designed.attack!.toHit ?? 0)),
    range,
    longRange: Math.max(range, special?.longRange ?? attack.longRange ?? range),
    minimumRange: attack.minimumRange ?? 0,
    damage: special ? scaled(special, attack.damage!, rules) : attack.damage!,
    damageType: special?.damageType ?? attack.damageType ?? undefined,
    extraDamage: attack.extraDamage,
    onHit: part.onHit,
    facing: attack.facing,
    actions: attack.actions ?? 1,
    calibre,
    special,
    item: special?.item ?? charge?.ball ?? null,
    powderLb: charge?.powderLb ?? 0,
  }
}

export interface Mounted {
  part: Part
  arm: Arm
}

const armsByShot = cached((_parts: readonly Part[], _rules: Rules): Partial<Record<Shot, Mounted[]>> => ({}))

/** Every weapon of hers that deals damage. Only heavy cannon take special shot; the rest fire their own. */
export function armsOf(ship: Ship, shot: Shot, rules: Rules): Mounted[] {
  const parts = partsOf(ship)
  return (armsByShot(parts, rules)[shot] ??= parts
    .filter((part) => part.kind === 'weapon' && part.attack?.damage)
    .map((part) => ({ part, arm: armOf(part, shot, rules) })))
}

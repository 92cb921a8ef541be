import { cached } from '../../basics/cache'
import { plain } from '../../basics/lookup'
import type { Ship } from '../../records/ships'
import type { Rules } from '../../rulebooks/rules'
import { cargoOf, type Cargo } from '../cargo/load'
import { damageOn, isWrecked } from './damage'
import { hasCrashed } from './falling'
import { manningOf, type ShipManning } from './manning'
import { paceOf, type Pace } from './pace'
import { partsOf, poolOf, type Part } from './parts'
import { speedOf, type Speed } from './speed'

export type Condition = 'sound' | 'damaged' | 'wrecked' | 'destroyed'

export interface PartFigures extends Omit<Part, 'hp'> {
  hp: number | null
  maxHp: number | null
  damage: number
  works: boolean
  speed: Speed | null
}

export interface ShipFigures {
  condition: Condition
  parts: PartFigures[]
  pace: Pace | null
  cargo: Cargo
  manning: ShipManning
  /** How many weapons she has in working order, and how many her crew can fire in a round. */
  weapons: { working: number; firing: number }
  canTurn: boolean
  /** An airship with no working engine. */
  hasCrashed: boolean
}

function conditionOf(ship: Ship): Condition {
  if (ship.destroyed) return 'destroyed'
  if (isWrecked(ship)) return 'wrecked'
  return Object.keys(ship.damage).length > 0 ? 'damaged' : 'sound'
}

function workOut(ship: Ship, rules: Rules): ShipFigures {
  const manning = manningOf(ship, rules)
  const parts = partsOf(ship).map((part): PartFigures => {
    const maxHp = poolOf(ship, part).hp
    const damage = damageOn(ship, part)
    const hp = maxHp === null ? null : maxHp - damage
    return {
      ...part,
      hp,
      maxHp,
      damage,
      works: hp !== 0,
      speed: part.movement && speedOf(part.movement, damage, maxHp, manning),
    }
  })
  const allGone = (some: PartFigures[]): boolean => some.length > 0 && some.every((part) => !part.works)
  const weapons = parts.filter((part) => part.kind === 'weapon')
  const working = weapons.filter((weapon) => weapon.works).length
  return {
    condition: conditionOf(ship),
    parts,
    pace: paceOf(ship, manning, rules),
    cargo: cargoOf(ship),
    manning,
    weapons: { working, firing: Math.min(working, Math.floor(weapons.length * manning.weaponFactor)) },
    canTurn: !allGone(parts.filter((part) => part.kind === 'control' || part.movement?.steers)),
    hasCrashed: hasCrashed(ship),
  }
}

const cachedFigures = cached(workOut, { isFixed: Object.isFrozen })

/** Every derived figure of a ship as she stands. Cached, so a screen can ask for a whole fleet's after each change. */
export function figuresOf(draft: Ship, rules: Rules): ShipFigures {
  return cachedFigures(plain(draft), rules)
}

import { gp, type Copper } from '../basics/money/money'
import type { Component, DamageType } from '../records/designs'
import type { BookId } from '../records/state'

export interface WeaponRow {
  name: string
  book: BookId
  ac: number
  hp: number
  toHit: number
  range: number
  longRange: number
  minimumRange?: number
  damage: string
  damageType: DamageType
  actions: number
  crew?: number
  price: Copper
  lb: number
  defences?: Component['defences']
  /** The item that it fires, and the powder that one shot burns. */
  shot?: { ball: string; powderLb: number }
}

const CAST_IRON = { poison: 'immune', psychic: 'immune' } as const

/** The book gives only the 24-pounder; the others scale with the weight of the ball. */
function cannon(pounds: number, damage: string): WeaponRow {
  const scale = (figure: number): number => Math.floor((figure * pounds) / 24)
  return {
    name: `${pounds}-Pounder`,
    book: 'naval-combat',
    ac: 19,
    hp: 55,
    toHit: 6,
    range: 500,
    longRange: 2000,
    damage,
    damageType: 'bludgeoning',
    actions: 3,
    crew: 3,
    price: scale(gp(2500)),
    lb: scale(5500),
    defences: CAST_IRON,
    shot: { ball: `cannonball-${pounds}`, powderLb: scale(500) / 100 },
  }
}

export const weapons: Record<string, WeaponRow> = {
  ballista: {
    name: 'Ballista',
    book: 'ships-and-sea',
    ac: 15,
    hp: 50,
    toHit: 6,
    range: 120,
    longRange: 480,
    damage: '3d10',
    damageType: 'piercing',
    actions: 3,
    price: gp(500),
    lb: 1000,
  },
  mangonel: {
    name: 'Mangonel',
    book: 'ships-and-sea',
    ac: 15,
    hp: 100,
    toHit: 5,
    range: 200,
    longRange: 800,
    minimumRange: 60,
    damage: '5d10',
    damageType: 'bludgeoning',
    actions: 5,
    price: gp(1000),
    lb: 2000,
  },
  'swivel-gun': {
    name: 'Swivel Gun',
    book: 'naval-combat',
    ac: 17,
    hp: 15,
    toHit: 6,
    range: 300,
    longRange: 1200,
    damage: '3d6',
    damageType: 'bludgeoning',
    actions: 2,
    crew: 1,
    price: gp(500),
    lb: 100,
    defences: CAST_IRON,
    shot: { ball: 'cannonball-2', powderLb: 0.25 },
  },
  '18-pounder': cannon(18, '5d10'),
  '24-pounder': cannon(24, '6d10'),
  '32-pounder': cannon(32, '7d10'),
}

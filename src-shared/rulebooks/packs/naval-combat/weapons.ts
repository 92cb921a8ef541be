import { gp } from '../../../basics/money/money'
import type { Pack, PackWeapon } from '../../../records/packs'

const CAST_IRON = { poison: 'immune', psychic: 'immune' } as const

/** The book gives only the 24-pounder; the others scale with the weight of the ball. */
function cannon(pounds: number, damage: string): PackWeapon {
  const scale = (figure: number): number => Math.floor((figure * pounds) / 24)
  return {
    name: `${pounds}-Pounder`,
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

export const guns: Pack['weapons'] = {
  'swivel-gun': {
    name: 'Swivel Gun',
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

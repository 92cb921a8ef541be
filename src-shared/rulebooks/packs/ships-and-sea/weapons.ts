import { gp } from '../../../basics/money/money'
import type { Pack } from '../../../records/packs'

export const siegeWeapons: Pack['weapons'] = {
  ballista: {
    name: 'Ballista',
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
}

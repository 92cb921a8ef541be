import { gp } from '../../../basics/money/money'
import type { Pack } from '../../../records/packs'
import { ships } from '../../designs'
import { modification } from '../built-in'

export const modifications: Pack['modifications'] = {
  figurehead: modification({
    name: 'Figurehead',
    text: 'A carved figure at the bow. A finer one costs more.',
    price: gp(500),
    highestPrice: gp(2000),
    effects: [{ kind: 'weight', lb: 500 }],
  }),
  'glass-bottom': modification({
    name: 'Glass Bottom',
    text: 'Windows below the waterline. They give a view under water, but are a weak spot.',
    price: gp(500),
    effects: [
      { kind: 'component', component: { kind: 'hull', name: 'Glass Bottom', ac: 13, threshold: 10, sharesHull: true } },
    ],
  }),
  ram: modification({
    name: 'Ram',
    text: 'A metal-tipped beam at the bow, for ramming other ships.',
    price: gp(1000),
    effects: [
      { kind: 'weight', lb: 1000 },
      { kind: 'component', component: { kind: 'ram', name: 'Ram', ...ships.ram } },
    ],
  }),
}

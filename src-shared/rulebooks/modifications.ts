import type * as z from 'zod'
import { gp } from '../basics/money/money'
import { ModificationFields } from '../records/modifications'
import type { BookId } from '../records/state'
import { ships } from './designs'

export type ModificationRow = z.output<typeof ModificationFields> & { book: BookId }

/** Written in the same terms as a GM's own. */
function from(book: BookId, fields: z.input<typeof ModificationFields>): ModificationRow {
  return { ...ModificationFields.parse(fields), book }
}

export const modifications: Record<string, ModificationRow> = {
  'reinforced-hull': from('tairos', {
    name: 'Reinforced Hull',
    text: 'Thicker planks and a stronger frame.',
    limit: 3,
    price: gp(1500),
    build: { materials: 20, successes: 3, dc: 12 },
    effects: [
      { kind: 'ac', target: 'hull', amount: 1 },
      { kind: 'hp', target: 'hull', percent: 20 },
    ],
  }),
  'larger-sails': from('tairos', {
    name: 'Larger Sails',
    text: 'Bigger sails on stronger masts.',
    limit: 2,
    price: gp(600),
    build: { materials: 5, successes: 3, dc: 15 },
    effects: [
      { kind: 'hp', target: 'sails', percent: 10 },
      { kind: 'speed', target: 'sails', feet: 10 },
      { kind: 'pace', mph: 1 },
      { kind: 'cargo', tons: -1 },
    ],
  }),
  'reinforced-rudder': from('tairos', {
    name: 'Reinforced Rudder and Anchor',
    text: 'Lets the ship turn sharply or slow down at once.',
    price: gp(500),
    build: { materials: 10, successes: 1, dc: 12 },
    effects: [{ kind: 'handling', turns: 1, halvesSpeed: true }],
  }),
  'improved-munitions': from('tairos', {
    name: 'Improved Munitions',
    text: 'Better ammunition for one weapon.',
    limit: 3,
    price: gp(450),
    build: { materials: 3, successes: 2, dc: 14 },
    effects: [{ kind: 'damage', target: 'weapon', dice: 1, bonus: 2 }],
  }),
  figurehead: from('naval-combat', {
    name: 'Figurehead',
    text: 'A carved figure at the bow. A finer one costs more.',
    price: gp(500),
    highestPrice: gp(2000),
    effects: [{ kind: 'weight', lb: 500 }],
  }),
  'glass-bottom': from('naval-combat', {
    name: 'Glass Bottom',
    text: 'Windows below the waterline. They give a view under water, but are a weak spot.',
    price: gp(500),
    effects: [
      { kind: 'component', component: { kind: 'hull', name: 'Glass Bottom', ac: 13, threshold: 10, sharesHull: true } },
    ],
  }),
  ram: from('naval-combat', {
    name: 'Ram',
    text: 'A metal-tipped beam at the bow, for ramming other ships.',
    price: gp(1000),
    effects: [
      { kind: 'weight', lb: 1000 },
      { kind: 'component', component: { kind: 'ram', name: 'Ram', ...ships.ram } },
    ],
  }),
}

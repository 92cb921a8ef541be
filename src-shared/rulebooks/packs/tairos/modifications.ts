import { gp } from '../../../basics/money/money'
import type { Pack } from '../../../records/packs'
import { modification } from '../built-in'

export const modifications: Pack['modifications'] = {
  'reinforced-hull': modification({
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
  'larger-sails': modification({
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
  'reinforced-rudder': modification({
    name: 'Reinforced Rudder and Anchor',
    text: 'Lets the ship turn sharply or slow down at once.',
    price: gp(500),
    build: { materials: 10, successes: 1, dc: 12 },
    effects: [{ kind: 'handling', turns: 1, halvesSpeed: true }],
  }),
  'improved-munitions': modification({
    name: 'Improved Munitions',
    text: 'Better ammunition for one weapon.',
    limit: 3,
    price: gp(450),
    build: { materials: 3, successes: 2, dc: 14 },
    effects: [{ kind: 'damage', target: 'weapon', dice: 1, bonus: 2 }],
  }),
}

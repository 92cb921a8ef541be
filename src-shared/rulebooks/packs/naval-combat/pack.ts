import { officers } from '../../officers'
import { labourHoursOf } from '../../repairs'
import { weather } from '../../voyages'
import type { BuiltInPack } from '../built-in'
import { items } from './items'
import { modifications } from './modifications'
import { navalShips } from './ships'
import { guns } from './weapons'

export const navalCombat = {
  id: 'naval-combat',
  title: 'Naval Combat',
  credit: 'Shawn Ellsworth',
  brings:
    'Five designs, cannon, three modifications, repairs by the hour, weather, chases, ramming, boarding and officer actions',
  procedures: [
    'hourly-repairs',
    'spell-repairs',
    'weather',
    'velocity-fights',
    'officer-actions',
    'ramming',
    'boarding',
    'grounding',
    'chases',
    'special-shot',
  ],
  weapons: guns,
  items,
  modifications,
  tables: { navalShips, labourHours: labourHoursOf, officers, weather },
} satisfies BuiltInPack

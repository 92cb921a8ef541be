import { managed } from '../../managed'
import { hazards, seaEvents } from '../../voyages'
import type { BuiltInPack } from '../built-in'
import { componentShips } from './ships'
import { siegeWeapons } from './weapons'

export const shipsAndSea = {
  id: 'ships-and-sea',
  title: 'Of Ships and the Sea',
  credit: 'Wizards of the Coast, Unearthed Arcana, 2018',
  brings: "Seven designs, siege weapons, crew quality, the bosun's repairs, hazards, crashing and managed ships",
  procedures: [
    'quality',
    'mutiny',
    'managed-ships',
    'bosun-repairs',
    'hazards',
    'sea-events',
    'activities',
    'component-fights',
    'officer-calls',
    'crashing',
  ],
  weapons: siegeWeapons,
  tables: { componentShips, managed, hazards, seaEvents },
} satisfies BuiltInPack

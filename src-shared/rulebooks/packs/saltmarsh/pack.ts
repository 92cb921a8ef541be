import type { BuiltInPack } from '../built-in'
import { siegeWeapons } from '../ships-and-sea/weapons'
import { groupHazards } from './hazards'
import { saltmarshShips } from './ships'
import { upgrades } from './upgrades'

export const saltmarsh = {
  id: 'saltmarsh',
  title: 'Ghosts of Saltmarsh',
  credit: 'Wizards of the Coast, 2019, appendix A',
  brings: 'Six designs, siege weapons, crew quality, actions by crew, 22 upgrades and hazards as group checks',
  procedures: [
    'quality',
    'mutiny',
    'overloading',
    'area-spells',
    'take-aim',
    'upgrades',
    'bosun-repairs',
    'group-hazards',
    'activities',
    'component-fights',
    'officer-calls',
    'crashing',
  ],
  startsOff: true,
  tag: 'Saltmarsh',
  weapons: siegeWeapons,
  modifications: upgrades,
  needs: { modifications: 'upgrades' },
  tables: { saltmarshShips, groupHazards, areaSpells: { dicePerLevel: '1d6' } },
} satisfies BuiltInPack

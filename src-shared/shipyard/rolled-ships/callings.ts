import type { Side } from '../../records/fleets'
import { CALLING_IDS } from '../../records/ships'

export { CALLING_IDS }

export type CallingId = (typeof CALLING_IDS)[number]

type Range = [lowest: number, highest: number]

/** The typical ship of each trade. These tables are ours, and from no rulebook. */
export interface Calling {
  side: Side
  designs: string[]
  /** A name is one of each. */
  names: [string[], string[]]
  percentOfCrew: Range
  quality: Range
  morale: Range
  captainLevel: Range
  /** Pairs of heavy weapons, a side each, for every 50 ft. of her length; the first on offer is used. */
  broadside: { weapons: string[]; pairs: Range }
  swivels: Range
  goods: string[]
  /** Gold pieces' worth of each lot, as far as her hold allows. */
  lotWorth: Range
  lots: Range
  materials: Range
  chest: Range
}

export const CALLINGS: Record<CallingId, Calling> = {
  merchant: {
    side: 'neutral',
    designs: ['cog', 'caravel', 'sailing-ship', 'brig', 'galleon'],
    names: [
      [
        'Fair',
        'Patient',
        'Golden',
        'Prudent',
        'Honest',
        'Bountiful',
        'Merry',
        'Constant',
        'Silver',
        'Thrifty',
        'Gentle',
        'Lucky',
      ],
      [
        'Venture',
        'Bargain',
        'Harvest',
        'Dowry',
        'Swallow',
        'Promise',
        'Otter',
        'Marigold',
        'Return',
        'Pelican',
        'Heiress',
        'Barleycorn',
      ],
    ],
    percentOfCrew: [70, 100],
    quality: [1, 4],
    morale: [-1, 1],
    captainLevel: [2, 5],
    broadside: { weapons: ['18-pounder', 'ballista'], pairs: [0, 1] },
    swivels: [1, 2],
    goods: ['wheat', 'flour', 'salt', 'iron', 'copper', 'ginger', 'cinnamon', 'pepper', 'cotton', 'linen', 'canvas'],
    lotWorth: [400, 2000],
    lots: [2, 4],
    materials: [5, 20],
    chest: [100, 900],
  },
  pirate: {
    side: 'enemy',
    designs: ['sloop', 'brig', 'longship', 'caravel', 'sailing-ship'],
    names: [
      [
        'Black',
        'Red',
        'Laughing',
        'Hungry',
        'Drowned',
        'Wicked',
        'Ragged',
        'Midnight',
        'Bitter',
        'Grinning',
        'Salt',
        'Hanged',
      ],
      [
        'Widow',
        'Jackal',
        'Reckoning',
        'Gannet',
        'Bride',
        'Cutlass',
        'Moray',
        'Gallows',
        'Fortune',
        'Harpy',
        'Bishop',
        'Tide',
      ],
    ],
    percentOfCrew: [110, 160],
    quality: [2, 6],
    morale: [-2, 2],
    captainLevel: [4, 9],
    broadside: { weapons: ['18-pounder', 'ballista'], pairs: [1, 2] },
    swivels: [2, 4],
    goods: ['silk', 'saffron', 'cloves', 'silver', 'pepper', 'linen'],
    lotWorth: [200, 1500],
    lots: [1, 2],
    materials: [5, 15],
    chest: [300, 3000],
  },
  navy: {
    side: 'neutral',
    designs: ['warship', 'galleon', 'brig', 'galley'],
    names: [
      [
        "Queen's",
        'Royal',
        'Steadfast',
        'Iron',
        'Sovereign',
        'Valiant',
        "Admiral's",
        'Unbroken',
        'Northern',
        'Crown',
        'Bright',
        'Sworn',
      ],
      [
        'Resolve',
        'Lance',
        'Bulwark',
        'Justice',
        'Lion',
        'Sentinel',
        'Oath',
        'Thunder',
        'Vigil',
        'Standard',
        'Falcon',
        'Answer',
      ],
    ],
    percentOfCrew: [100, 120],
    quality: [4, 7],
    morale: [0, 2],
    captainLevel: [5, 11],
    broadside: { weapons: ['24-pounder', 'ballista'], pairs: [2, 3] },
    swivels: [2, 4],
    goods: ['flour', 'canvas', 'iron'],
    lotWorth: [40, 200],
    lots: [1, 2],
    materials: [20, 50],
    chest: [500, 1500],
  },
}

export const CAPTAINS: [string[], string[]] = [
  [
    'Anwen',
    'Bram',
    'Cosima',
    'Dorrit',
    'Emeka',
    'Fenna',
    'Gaspar',
    'Hesper',
    'Ilya',
    'Jory',
    'Kesi',
    'Lorcan',
    'Mirela',
    'Nuno',
    'Odile',
    'Piran',
  ],
  [
    'Ashgrove',
    'Blackmere',
    'Carrow',
    'Dunmarrow',
    'Eskell',
    'Farthing',
    'Greave',
    'Halloran',
    'Ironside',
    'Joss',
    'Kettle',
    'Larkspur',
    'Marsh',
    'Okoro',
    'Penhale',
    'Quist',
  ],
]

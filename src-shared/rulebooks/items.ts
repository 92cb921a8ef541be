import { gp, type Copper } from '../basics/money/money'
import type { Item } from '../records/cargo'
import type { BookId } from '../records/state'

export interface ItemRow extends Pick<Item, 'name' | 'kind' | 'price' | 'lb' | 'text'> {
  /** Null for what comes from the fifth-edition rules themselves. */
  book: BookId | null
}

export const REPAIR_MATERIAL = 'raw-repair-material'
export const SHIPWRIGHTS_TOOLS = 'shipwrights-tools'
export const HEALERS_KIT = 'healers-kit'
export const MANACITE = ['manacite', 'artificial-manacite'] as const

function shelf(
  book: BookId | null,
  kind: Item['kind'],
): (name: string, price: Copper, lb: number, text?: string) => ItemRow {
  return (name, price, lb, text = '') => ({ name, book, kind, price, lb, text })
}

const shot = shelf('naval-combat', 'shot')
const gear = shelf('naval-combat', 'gear')
const arm = shelf('naval-combat', 'hand-weapon')
const tool = shelf(null, 'gear')
const good = shelf(null, 'trade-good')

export const items: Record<string, ItemRow> = {
  [REPAIR_MATERIAL]: shelf('tairos', 'material')('Raw Repair Material', gp(5), 200, 'Timber, nails, rope and chain.'),
  [SHIPWRIGHTS_TOOLS]: shelf('tairos', 'gear')(
    "Shipwright's Tools",
    gp(8),
    12,
    'With a set aboard, anyone can try a repair, at disadvantage.',
  ),
  'carpenters-tools': tool("Carpenter's Tools", gp(8), 6),
  'navigators-tools': tool("Navigator's Tools", gp(25), 2),
  [HEALERS_KIT]: tool("Healer's Kit", gp(5), 3),
  [MANACITE[0]]: shelf('tairos', 'gear')('Manacite', gp(100), 1, 'Powers spells where the Manacite rule is on.'),
  [MANACITE[1]]: shelf('tairos', 'gear')('Artificial Manacite', gp(50), 1, 'Works like natural Manacite.'),

  'cannonball-2': shot('Cannonball (2-pounder)', gp(2), 2),
  'cannonball-18': shot('Cannonball (18-pounder)', gp(15), 18),
  'cannonball-24': shot('Cannonball (24-pounder)', gp(20), 24),
  'cannonball-32': shot('Cannonball (32-pounder)', gp(26.66), 32),
  'chain-shot': shot('Chain and Bar Shot', gp(35), 24, 'Used against sails and ropes.'),
  'explosive-shell': shot('Explosive Shell', gp(50), 24, 'It sets fire to anything that can burn.'),
  grapeshot: shot('Grapeshot', gp(25), 24, 'Used against people on deck.'),
  'gunpowder-keg': shot('Gunpowder Keg', gp(25), 25),
  'fire-barrel': shot('Fire Barrel', gp(35), 25, 'It floats, and explodes when its fuse burns down.'),
  pellets: shot(
    'Pellets (40 handfuls)',
    gp(40),
    1,
    'A handful is one scattering shot. They cannot be recovered after use.',
  ),
  'lead-balls': shot('Lead Balls (40)', gp(5), 1, 'They cannot be recovered after use.'),
  'gunpowder-charges': shot('Gunpowder (40 charges)', gp(10), 2),

  astrolabe: gear(
    'Astrolabe',
    gp(100),
    6,
    'Gives a navigator the date and hour, and advantage on finding the way at night.',
  ),
  bandana: gear('Bandana', gp(0.1), 0),
  'eye-patch': gear('Eye Patch', gp(0.1), 0),
  hat: gear('Hat', gp(0.1), 0.5, 'Up to 5 gp and 2 lb for a fine one.'),
  'nautical-chart': gear(
    'Nautical Chart',
    gp(25),
    0,
    "Advantage on a navigator's Nature checks in the waters that it shows.",
  ),
  'breathing-tube': gear('Reed Breathing Tube', gp(0.1), 0.5, 'Lets you breathe just under calm water.'),
  sextant: gear('Sextant', gp(500), 2, 'Advantage on Survival checks to navigate, by the noon sun or the stars.'),
  spyglass: gear(
    'Spyglass',
    gp(250),
    1,
    'Things look twice as large. Gives advantage on checks to look into the distance.',
  ),
  tattoo: gear('Tattoo', gp(0.01), 0, 'Up to 20 gp, by size and colours. It can be an arcane focus.'),

  bayonet: arm('Bayonet', gp(5), 1, '1d6 piercing on a musket, 1d4 in the hand; an action to fix or unfix.'),
  'belaying-pin': arm('Belaying Pin', gp(0.2), 2, '1d4 bludgeoning; light.'),
  'boarding-axe': arm('Boarding Axe', gp(2), 2, '1d6 slashing; light, thrown 20/60.'),
  dirk: arm('Dirk', gp(10), 1, '1d4 piercing; finesse, light.'),
  hook: arm('Hook', gp(5), 1, '1d4 slashing; light, worn at the wrist; an action to put on or take off.'),
  cutlass: arm('Cutlass', gp(15), 3, '1d8 slashing; finesse.'),
  rapier: arm('Rapier', gp(25), 2, '1d8 piercing; finesse.'),
  scimitar: arm('Scimitar', gp(25), 3, '1d6 slashing; finesse, light.'),
  'flintlock-pistol': arm(
    'Flintlock Pistol',
    gp(125),
    4,
    '1d8 piercing (1d10 where guns are deadlier), 30/90; loading.',
  ),
  'dragon-pistol': arm(
    'Dragon Pistol',
    gp(125),
    3,
    '1d6 piercing, 20/60; loading. Pellets: 1d4 in a 15 ft. cone, unless a DC 15 Dexterity save is made.',
  ),
  blunderbuss: arm(
    'Blunderbuss',
    gp(500),
    8,
    '1d8 piercing, 20/60; loading, two-handed. Pellets: 1d6 in a 15 ft. cone, unless a DC 15 Dexterity save is made.',
  ),
  'flintlock-musket': arm(
    'Flintlock Musket',
    gp(250),
    8,
    '1d10 piercing (1d12 where guns are deadlier), 40/120; loading, two-handed.',
  ),

  wheat: good('Wheat', gp(0.01), 1),
  flour: good('Flour', gp(0.02), 1),
  salt: good('Salt', gp(0.05), 1),
  iron: good('Iron', gp(0.1), 1),
  copper: good('Copper', gp(0.5), 1),
  ginger: good('Ginger', gp(1), 1),
  cinnamon: good('Cinnamon', gp(2), 1),
  pepper: good('Pepper', gp(2), 1),
  cloves: good('Cloves', gp(3), 1),
  silver: good('Silver', gp(5), 1),
  saffron: good('Saffron', gp(15), 1),
  gold: good('Gold', gp(50), 1),
  platinum: good('Platinum', gp(500), 1),
  canvas: good('Canvas', gp(0.1), 1, 'By the square yard.'),
  cotton: good('Cotton Cloth', gp(0.5), 0.5, 'By the square yard.'),
  linen: good('Linen', gp(5), 0.5, 'By the square yard.'),
  silk: good('Silk', gp(10), 0.25, 'By the square yard.'),
  chicken: good('Chicken', gp(0.02), 5),
  goat: good('Goat', gp(1), 100),
  sheep: good('Sheep', gp(2), 150),
  pig: good('Pig', gp(3), 250),
  cow: good('Cow', gp(10), 1000),
  ox: good('Ox', gp(15), 1500),
}

const POUNDS = 'wheat flour salt iron copper ginger cinnamon pepper cloves silver saffron gold platinum'.split(' ')
const SQUARE_YARDS = ['canvas', 'cotton', 'linen', 'silk']

/** What a good is counted in, if not by the head or the piece. */
export const unitOf = (id: string): string | null =>
  POUNDS.includes(id) ? 'lb.' : SQUARE_YARDS.includes(id) ? 'sq. yd.' : null

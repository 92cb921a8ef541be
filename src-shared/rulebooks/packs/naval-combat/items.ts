import { gp } from '../../../basics/money/money'
import type { Pack } from '../../../records/packs'
import { shelf } from '../../items'

const shot = shelf('shot', { needsPowder: true })
const gear = shelf('gear')
const arm = shelf('hand-weapon')
const firearm = shelf('hand-weapon', { needsPowder: true })

export const items: Pack['items'] = {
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

  bayonet: firearm('Bayonet', gp(5), 1, '1d6 piercing on a musket, 1d4 in the hand; an action to fix or unfix.'),
  'belaying-pin': arm('Belaying Pin', gp(0.2), 2, '1d4 bludgeoning; light.'),
  'boarding-axe': arm('Boarding Axe', gp(2), 2, '1d6 slashing; light, thrown 20/60.'),
  dirk: arm('Dirk', gp(10), 1, '1d4 piercing; finesse, light.'),
  hook: arm('Hook', gp(5), 1, '1d4 slashing; light, worn at the wrist; an action to put on or take off.'),
  cutlass: arm('Cutlass', gp(15), 3, '1d8 slashing; finesse.'),
  rapier: arm('Rapier', gp(25), 2, '1d8 piercing; finesse.'),
  scimitar: arm('Scimitar', gp(25), 3, '1d6 slashing; finesse, light.'),
  'flintlock-pistol': firearm(
    'Flintlock Pistol',
    gp(125),
    4,
    '1d8 piercing (1d10 where guns are deadlier), 30/90; loading.',
  ),
  'dragon-pistol': firearm(
    'Dragon Pistol',
    gp(125),
    3,
    '1d6 piercing, 20/60; loading. Pellets: 1d4 in a 15 ft. cone, unless a DC 15 Dexterity save is made.',
  ),
  blunderbuss: firearm(
    'Blunderbuss',
    gp(500),
    8,
    '1d8 piercing, 20/60; loading, two-handed. Pellets: 1d6 in a 15 ft. cone, unless a DC 15 Dexterity save is made.',
  ),
  'flintlock-musket': firearm(
    'Flintlock Musket',
    gp(250),
    8,
    '1d10 piercing (1d12 where guns are deadlier), 40/120; loading, two-handed.',
  ),
}

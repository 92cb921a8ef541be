import { AMPHIBIOUS, attack, creature, GILLS, PACK_TACTICS, type CreatureRow } from './rows'

/** The numbers are from the System Reference Document 5.2.1. The wording is ours. */
export const BEASTS: CreatureRow[] = [
  creature('Archelon', 'Huge', 'beast', {
    ...{ ac: 17, hp: 90, cr: 4, speeds: { walk: 20, swim: 80 }, scores: [18, 16, 13, 4, 14, 6] },
    attacksPerTurn: 2,
    attacks: [attack('Bite', 6, '3d6+4', 'piercing', { times: 2 })],
    trait: AMPHIBIOUS,
  }),
  creature('Giant Crab', 'Medium', 'beast', {
    ...{ ac: 15, hp: 13, cr: 0.125, speeds: { walk: 30, swim: 30 }, scores: [13, 13, 11, 1, 9, 3] },
    attacks: [
      attack('Claw', 3, '1d6+1', 'bludgeoning', { note: 'Grapples a target of up to Medium size (escape DC 11).' }),
    ],
    trait: AMPHIBIOUS,
  }),
  creature('Giant Crocodile', 'Huge', 'beast', {
    ...{ ac: 14, hp: 85, cr: 5, speeds: { walk: 30, swim: 50 }, scores: [21, 9, 17, 2, 10, 7] },
    attacksPerTurn: 2,
    attacks: [
      attack('Bite', 8, '3d10+5', 'piercing', {
        note: 'Grapples a target of up to Large size (escape DC 15), and restrains it.',
      }),
      attack('Tail', 8, '3d8+5', 'bludgeoning', {
        reach: 10,
        note: 'Knocks a target of up to Large size prone. It cannot hit whoever it is biting.',
      }),
    ],
    trait: { 'Hold Breath': 'Goes an hour without air.' },
  }),
  creature('Giant Octopus', 'Large', 'beast', {
    ...{ ac: 11, hp: 45, cr: 1, speeds: { walk: 10, swim: 60 }, scores: [17, 13, 13, 5, 10, 4] },
    attacks: [
      attack('Tentacles', 5, '2d6+3', 'bludgeoning', {
        reach: 10,
        note: 'Grapples a target of up to Medium size (escape DC 13), and restrains it.',
      }),
    ],
    trait: { 'Water Breathing': 'Breathes under water, and lasts an hour in air.' },
    reaction: {
      'Ink Cloud (1/day)': 'When hurt under water, it blacks out a 10 ft. cube for a minute, and swims its speed.',
    },
  }),
  creature('Giant Seahorse', 'Large', 'beast', {
    ...{ ac: 14, hp: 16, cr: 0.5, speeds: { walk: 5, swim: 40 }, scores: [15, 12, 11, 2, 12, 5] },
    attacks: [
      attack('Ram', 4, '2d6+2', 'bludgeoning', { note: 'Deals 2d8+2 instead after a straight charge of 20 ft.' }),
    ],
    trait: GILLS,
    bonus: { 'Bubble Dash': 'Swims half its speed with no opportunity attacks.' },
  }),
  creature('Giant Shark', 'Huge', 'beast', {
    ...{ ac: 13, hp: 92, cr: 5, speeds: { walk: 5, swim: 60 }, scores: [23, 11, 21, 1, 10, 5] },
    ...{ initiativeBonus: 3, attacksPerTurn: 2 },
    attacks: [attack('Bite', 9, '3d10+6', 'piercing', { times: 2, note: 'Has advantage against a wounded target.' })],
    trait: GILLS,
  }),
  creature('Hunter Shark', 'Large', 'beast', {
    ...{ ac: 12, hp: 45, cr: 2, speeds: { walk: 5, swim: 40 }, scores: [18, 14, 15, 1, 10, 4] },
    attacks: [attack('Bite', 6, '3d6+4', 'piercing', { note: 'Has advantage against a wounded target.' })],
    trait: GILLS,
  }),
  creature('Killer Whale', 'Huge', 'beast', {
    ...{ ac: 12, hp: 90, cr: 3, speeds: { walk: 5, swim: 60 }, scores: [19, 14, 13, 3, 12, 7] },
    attacks: [attack('Bite', 6, '5d6+4', 'piercing')],
    trait: { 'Hold Breath': 'Goes 30 minutes without air.' },
  }),
  creature('Plesiosaurus', 'Large', 'beast', {
    ...{ ac: 13, hp: 68, cr: 2, speeds: { walk: 20, swim: 40 }, scores: [18, 15, 16, 2, 12, 5] },
    attacks: [attack('Bite', 6, '2d6+4', 'piercing', { reach: 10 })],
    trait: { 'Hold Breath': 'Goes an hour without air.' },
  }),
  creature('Reef Shark', 'Medium', 'beast', {
    ...{ ac: 12, hp: 22, cr: 0.5, speeds: { walk: 5, swim: 30 }, scores: [14, 15, 13, 1, 10, 4] },
    attacks: [attack('Bite', 4, '2d4+2', 'piercing')],
    trait: { ...PACK_TACTICS, ...GILLS },
  }),
  creature('Swarm of Piranhas', 'Medium', 'swarm of Tiny beasts', {
    ...{ ac: 13, hp: 28, cr: 1, speeds: { walk: 5, swim: 40 }, scores: [13, 16, 9, 1, 7, 2] },
    conditionImmunities: [
      'charmed',
      'frightened',
      'grappled',
      'paralyzed',
      'petrified',
      'prone',
      'restrained',
      'stunned',
    ],
    resistances: ['bludgeoning', 'piercing', 'slashing'],
    attacks: [
      attack('Bites', 5, '2d4+3', 'piercing', {
        note: 'Has advantage against a wounded target. Deals 1d4+3 instead at half HP or less.',
      }),
    ],
    trait: {
      Swarm: 'Shares a space with others, and fits through any gap that one fish can. It cannot heal.',
      ...GILLS,
    },
  }),
]

import { attack, creature, PACK_TACTICS, PARRY, type CreatureRow } from './rows'

/** The numbers are from the System Reference Document 5.2.1. The wording is ours. */
export const PEOPLE: CreatureRow[] = [
  creature('Bandit', 'Medium', 'humanoid', {
    ...{ ac: 12, hp: 11, cr: 0.125, speeds: { walk: 30 }, scores: [11, 12, 12, 10, 10, 10] },
    attacks: [
      attack('Scimitar', 3, '1d6+1', 'slashing'),
      attack('Light Crossbow', 3, '1d8+1', 'piercing', { reach: 0, range: 80, longRange: 320 }),
    ],
  }),
  creature('Bandit Captain', 'Medium', 'humanoid', {
    ...{ ac: 15, hp: 52, cr: 2, speeds: { walk: 30 }, scores: [15, 16, 14, 14, 11, 14] },
    ...{ saves: { str: 4, dex: 5, wis: 2 }, attacksPerTurn: 2 },
    attacks: [
      attack('Scimitar', 5, '1d6+3', 'slashing', { times: 2 }),
      attack('Pistol', 5, '1d10+3', 'piercing', { reach: 0, range: 30, longRange: 90, times: 2 }),
    ],
    reaction: PARRY,
  }),
  creature('Berserker', 'Medium', 'humanoid', {
    ...{ ac: 13, hp: 67, cr: 2, speeds: { walk: 30 }, scores: [16, 12, 17, 9, 11, 9] },
    attacks: [attack('Greataxe', 5, '1d12+3', 'slashing')],
    trait: { 'Bloodied Frenzy': 'At half HP or less, it attacks and saves with advantage.' },
  }),
  creature('Commoner', 'Medium', 'humanoid', {
    ...{ ac: 10, hp: 4, cr: 0, speeds: { walk: 30 }, scores: [10, 10, 10, 10, 10, 10] },
    attacks: [attack('Club', 2, '1d4', 'bludgeoning')],
    trait: { Training: 'Is proficient in one skill, and rolls it with advantage.' },
  }),
  creature('Cultist', 'Medium', 'humanoid', {
    ...{ ac: 12, hp: 9, cr: 0.125, speeds: { walk: 30 }, scores: [11, 12, 10, 10, 11, 10] },
    saves: { wis: 2 },
    attacks: [attack('Ritual Sickle', 3, '1d4+1', 'slashing', { extra: { damage: '1', damageType: 'necrotic' } })],
  }),
  creature('Guard', 'Medium', 'humanoid', {
    ...{ ac: 16, hp: 11, cr: 0.125, speeds: { walk: 30 }, scores: [13, 12, 12, 10, 11, 10] },
    attacks: [attack('Spear', 3, '1d6+1', 'piercing', { range: 20, longRange: 60 })],
  }),
  creature('Guard Captain', 'Medium', 'humanoid', {
    ...{ ac: 18, hp: 75, cr: 4, speeds: { walk: 30 }, scores: [18, 14, 16, 12, 14, 13] },
    ...{ initiativeBonus: 4, attacksPerTurn: 2 },
    attacks: [
      attack('Javelin', 6, '3d6+4', 'piercing', { range: 30, longRange: 120, times: 2 }),
      attack('Longsword', 6, '2d10+4', 'slashing', { times: 2 }),
    ],
  }),
  creature('Mage', 'Medium', 'humanoid', {
    ...{ ac: 15, hp: 81, cr: 6, speeds: { walk: 30 }, scores: [9, 14, 11, 17, 12, 11] },
    ...{ saves: { int: 6, wis: 4 }, attacksPerTurn: 3 },
    attacks: [attack('Arcane Burst', 6, '3d8+3', 'force', { range: 120, times: 3 })],
    action: {
      Spellcasting:
        'Save DC 14. Any time: Detect Magic, Light, Mage Armor (in its AC), Mage Hand, Prestidigitation. Twice a day each: Fireball at level 4, Invisibility. Once each: Cone of Cold, Fly.',
    },
    bonus: { 'Misty Step (3/day)': 'As the spell.' },
    reaction: { 'Protective Magic (3/day)': 'Counterspell or Shield.' },
  }),
  creature('Noble', 'Medium', 'humanoid', {
    ...{ ac: 15, hp: 9, cr: 0.125, speeds: { walk: 30 }, scores: [11, 12, 11, 12, 14, 16] },
    attacks: [attack('Rapier', 3, '1d8+1', 'piercing')],
    reaction: PARRY,
  }),
  creature('Pirate', 'Medium', 'humanoid', {
    ...{ ac: 14, hp: 33, cr: 1, speeds: { walk: 30 }, scores: [10, 16, 12, 8, 12, 14] },
    ...{ saves: { dex: 5, cha: 4 }, initiativeBonus: 5, attacksPerTurn: 2 },
    attacks: [attack('Dagger', 5, '1d4+3', 'piercing', { range: 20, longRange: 60, times: 2 })],
    action: {
      'Enthralling Panache':
        "In place of one attack. DC 12 Wis save within 30 ft., or charmed until the pirate's next turn.",
    },
  }),
  creature('Pirate Captain', 'Medium', 'humanoid', {
    ...{ ac: 17, hp: 84, cr: 6, speeds: { walk: 30 }, scores: [10, 18, 14, 10, 14, 17] },
    ...{ saves: { str: 3, dex: 7, wis: 5, cha: 6 }, initiativeBonus: 7, attacksPerTurn: 3 },
    attacks: [
      attack('Rapier', 7, '2d8+4', 'piercing', { times: 3, note: 'Its next attack this turn has advantage.' }),
      attack('Pistol', 7, '2d10+4', 'piercing', { reach: 0, range: 30, longRange: 90, times: 3 }),
    ],
    bonus: { "Captain's Charm": "DC 14 Wis save within 30 ft., or charmed until the captain's next turn." },
    reaction: {
      Riposte:
        'While armed, gains +3 AC against one melee hit. If that makes it miss, it strikes back with its rapier.',
    },
  }),
  creature('Priest', 'Medium', 'humanoid', {
    ...{ ac: 13, hp: 38, cr: 2, speeds: { walk: 30 }, scores: [16, 10, 12, 13, 16, 13] },
    attacksPerTurn: 2,
    attacks: [
      attack('Mace', 5, '1d6+3', 'bludgeoning', { extra: { damage: '2d4', damageType: 'radiant' }, times: 2 }),
      attack('Radiant Flame', 5, '2d10', 'radiant', { reach: 0, range: 60, times: 2 }),
    ],
    action: { Spellcasting: 'Save DC 13. Any time: Light, Thaumaturgy. Once a day: Spirit Guardians.' },
    bonus: { 'Divine Aid (3/day)': 'Bless, Dispel Magic, Healing Word or Lesser Restoration.' },
  }),
  creature('Scout', 'Medium', 'humanoid', {
    ...{ ac: 13, hp: 16, cr: 0.5, speeds: { walk: 30 }, scores: [11, 14, 12, 11, 13, 11] },
    attacksPerTurn: 2,
    attacks: [
      attack('Shortsword', 4, '1d6+2', 'piercing', { times: 2 }),
      attack('Longbow', 4, '1d8+2', 'piercing', { reach: 0, range: 150, longRange: 600, times: 2 }),
    ],
  }),
  creature('Spy', 'Medium', 'humanoid', {
    ...{ ac: 12, hp: 27, cr: 1, speeds: { walk: 30, climb: 30 }, scores: [10, 15, 10, 12, 14, 16] },
    initiativeBonus: 4,
    attacks: [
      attack('Shortsword', 4, '1d6+2', 'piercing', { extra: { damage: '2d6', damageType: 'poison' } }),
      attack('Hand Crossbow', 4, '1d6+2', 'piercing', {
        reach: 0,
        range: 30,
        longRange: 120,
        extra: { damage: '2d6', damageType: 'poison' },
      }),
    ],
    bonus: { 'Cunning Action': 'Dashes, disengages or hides.' },
  }),
  creature('Tough', 'Medium', 'humanoid', {
    ...{ ac: 12, hp: 32, cr: 0.5, speeds: { walk: 30 }, scores: [15, 12, 14, 10, 10, 11] },
    attacks: [
      attack('Mace', 4, '1d6+2', 'bludgeoning'),
      attack('Heavy Crossbow', 3, '1d10+1', 'piercing', { reach: 0, range: 100, longRange: 400 }),
    ],
    trait: PACK_TACTICS,
  }),
  creature('Tough Boss', 'Medium', 'humanoid', {
    ...{ ac: 16, hp: 82, cr: 4, speeds: { walk: 30 }, scores: [17, 14, 16, 11, 10, 11] },
    ...{ saves: { str: 5, con: 5, cha: 2 }, attacksPerTurn: 2 },
    attacks: [
      attack('Warhammer', 5, '2d8+3', 'bludgeoning', { times: 2, note: 'Pushes a target of up to Large size 10 ft.' }),
      attack('Heavy Crossbow', 4, '2d10+2', 'piercing', { reach: 0, range: 100, longRange: 400, times: 2 }),
    ],
    trait: PACK_TACTICS,
  }),
  creature('Warrior Infantry', 'Medium', 'humanoid', {
    ...{ ac: 13, hp: 9, cr: 0.125, speeds: { walk: 30 }, scores: [13, 11, 11, 8, 11, 8] },
    attacks: [attack('Spear', 3, '1d6+1', 'piercing', { range: 20, longRange: 60 })],
    trait: PACK_TACTICS,
  }),
  creature('Warrior Veteran', 'Medium', 'humanoid', {
    ...{ ac: 17, hp: 65, cr: 3, speeds: { walk: 30 }, scores: [16, 13, 14, 10, 11, 10] },
    ...{ initiativeBonus: 3, attacksPerTurn: 2 },
    attacks: [
      attack('Greatsword', 5, '2d6+3', 'slashing', { times: 2 }),
      attack('Heavy Crossbow', 3, '2d10+1', 'piercing', { reach: 0, range: 100, longRange: 400, times: 2 }),
    ],
    reaction: PARRY,
  }),
]

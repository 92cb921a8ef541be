import { AMPHIBIOUS, attack, creature, SHUNS_SUN, type CreatureRow } from './rows'

/** The numbers are from the System Reference Document 5.2.1. The wording is ours. */
export const MONSTERS: CreatureRow[] = [
  creature('Aboleth', 'Large', 'aberration', {
    ...{ ac: 17, hp: 150, cr: 10, speeds: { walk: 10, swim: 40 }, scores: [21, 9, 15, 18, 15, 18] },
    ...{ saves: { dex: 3, con: 6, int: 8, wis: 6 }, initiativeBonus: 7, nature: 'magical', attacksPerTurn: 2 },
    attacks: [
      attack('Tentacle', 9, '2d6+5', 'bludgeoning', {
        reach: 15,
        times: 2,
        note: 'Grapples a target of up to Large size (escape DC 14). It has four tentacles.',
      }),
    ],
    trait: {
      ...AMPHIBIOUS,
      'Eldritch Restoration': 'Comes back in a new body 5d10 days after it dies.',
      'Legendary Resistance': 'Turns a failed save into a success, 3 times a day (4 in its lair).',
      'Mucus Cloud':
        'Under water, those within 5 ft. at the end of its turn make a DC 14 Con save or are cursed. They then breathe water, heal only in it, and take 1d12 acid for each 10 minutes that they are dry.',
      'Probing Telepathy': 'Learns what anyone it sees wants most, if they speak to it by mind.',
    },
    action: {
      'Consume Memories':
        'DC 16 Int save for a charmed or grappled creature within 30 ft.: 3d6 psychic, or half. It uses this or Dominate Mind along with its attacks.',
      'Dominate Mind (2/day)':
        'DC 16 Wis save within 30 ft., or the target is charmed and obeys it within 60 ft. Damage, or a day spent a mile away, gives a new save.',
    },
    legendary: {
      Lash: 'One Tentacle attack. It has 3 legendary actions a round.',
      'Psychic Drain': 'Uses Consume Memories, and heals 1d10 HP.',
    },
  }),
  creature('Young Bronze Dragon', 'Large', 'dragon', {
    ...{ ac: 17, hp: 142, cr: 8, speeds: { walk: 40, fly: 80, swim: 40 }, scores: [21, 10, 19, 14, 13, 17] },
    ...{ saves: { dex: 3, wis: 4 }, initiativeBonus: 3, nature: 'magical', attacksPerTurn: 3 },
    immunities: ['lightning'],
    attacks: [attack('Rend', 8, '2d10+5', 'slashing', { reach: 10, times: 3 })],
    trait: AMPHIBIOUS,
    action: {
      'Lightning Breath (recharge 5–6)': 'A 60 ft. line, 5 ft. wide. DC 15 Dex save: 9d10 lightning, or half.',
      'Repulsion Breath': 'A 30 ft. cone, in place of one attack. DC 15 Str save, or pushed 40 ft. and prone.',
    },
  }),
  creature('Chuul', 'Large', 'aberration', {
    ...{ ac: 16, hp: 76, cr: 4, speeds: { walk: 30, swim: 30 }, scores: [19, 10, 16, 5, 11, 5] },
    ...{ nature: 'magical', attacksPerTurn: 2 },
    immunities: ['poison'],
    conditionImmunities: ['poisoned'],
    attacks: [
      attack('Pincer', 6, '1d10+4', 'bludgeoning', {
        reach: 10,
        times: 2,
        note: 'Grapples a target of up to Large size (escape DC 14).',
      }),
    ],
    trait: { ...AMPHIBIOUS, 'Sense Magic': 'Notices magic within 120 ft.' },
    action: {
      'Paralyzing Tentacles':
        'Along with its attacks. One grappled creature makes a DC 13 Con save, or is poisoned and paralysed for a minute. It saves again after each turn.',
    },
  }),
  creature('Dragon Turtle', 'Gargantuan', 'dragon', {
    ...{ ac: 20, hp: 356, cr: 17, speeds: { walk: 20, swim: 50 }, scores: [25, 10, 20, 10, 12, 12] },
    ...{ saves: { con: 11, wis: 7 }, initiativeBonus: 6, nature: 'magical', attacksPerTurn: 3 },
    resistances: ['fire'],
    attacks: [
      attack('Bite', 13, '3d10+7', 'piercing', {
        reach: 15,
        extra: { damage: '2d6', damageType: 'fire' },
        times: 3,
        note: 'Water gives no resistance to the fire.',
      }),
      attack('Tail', 13, '2d10+7', 'bludgeoning', { reach: 15, note: 'Knocks a target of up to Huge size prone.' }),
    ],
    trait: AMPHIBIOUS,
    action: {
      'Steam Breath (recharge 5–6)': 'A 60 ft. cone. DC 19 Con save: 16d6 fire, or half. Water gives no resistance.',
    },
  }),
  creature('Ghoul', 'Medium', 'undead', {
    ...{ ac: 12, hp: 22, cr: 1, speeds: { walk: 30 }, scores: [13, 15, 10, 7, 10, 6] },
    ...{ nature: 'unliving', attacksPerTurn: 2 },
    immunities: ['poison'],
    conditionImmunities: ['charmed', 'exhaustion', 'poisoned'],
    attacks: [
      attack('Bite', 4, '1d6+2', 'piercing', { extra: { damage: '1d6', damageType: 'necrotic' }, times: 2 }),
      attack('Claw', 4, '1d4+2', 'slashing', {
        note: 'Made instead of both bites. DC 10 Con save, or paralysed through its next turn. Elves and undead are safe.',
      }),
    ],
  }),
  creature('Harpy', 'Medium', 'monstrosity', {
    ...{ ac: 11, hp: 38, cr: 1, speeds: { walk: 20, fly: 40 }, scores: [12, 13, 12, 7, 10, 13] },
    nature: 'magical',
    attacks: [attack('Claw', 3, '2d4+1', 'slashing')],
    action: {
      'Luring Song':
        'Humanoids and giants within 300 ft. make a DC 11 Wis save, or are charmed, cannot act and walk to it while it concentrates. They save again after each turn, when another hurts them, and before stepping into danger. A success protects for a day.',
    },
  }),
  creature('Hydra', 'Huge', 'monstrosity', {
    ...{ ac: 15, hp: 184, cr: 8, speeds: { walk: 40, swim: 40 }, scores: [20, 12, 20, 2, 10, 7] },
    ...{ initiativeBonus: 4, nature: 'magical', attacksPerTurn: 5 },
    conditionImmunities: ['blinded', 'charmed', 'deafened', 'frightened', 'stunned', 'unconscious'],
    attacks: [attack('Bite', 8, '1d10+5', 'piercing', { reach: 10, times: 5 })],
    trait: {
      'Hold Breath': 'Goes an hour without air.',
      'Multiple Heads':
        'Has five heads, and one bite for each. 25 damage in a turn kills a head, and it dies with the last. Unless it was burnt, two grow for each at the end of its turn, and it heals 20 HP.',
      'Reactive Heads': 'Each extra head can make an opportunity attack.',
    },
  }),
  creature('Kraken', 'Gargantuan', 'monstrosity', {
    ...{ ac: 18, hp: 481, cr: 23, speeds: { walk: 30, swim: 120 }, scores: [30, 11, 26, 22, 18, 20] },
    ...{ saves: { str: 17, dex: 7, con: 15, wis: 11 }, initiativeBonus: 14, nature: 'magical', attacksPerTurn: 2 },
    immunities: ['cold', 'lightning'],
    conditionImmunities: ['frightened', 'grappled', 'paralyzed', 'restrained'],
    attacks: [
      attack('Tentacle', 17, '4d6+10', 'bludgeoning', {
        reach: 30,
        times: 2,
        note: 'Grapples and restrains (escape DC 20). It has ten tentacles.',
      }),
    ],
    trait: {
      ...AMPHIBIOUS,
      'Legendary Resistance': 'Turns a failed save into a success, 4 times a day (5 in its lair).',
      'Siege Monster': 'Its damage to ships and other objects is doubled.',
    },
    action: {
      Fling:
        'Throws a grappled creature of up to Large size 60 ft. DC 25 Dex save for it and those it lands on: 4d8 bludgeoning and prone, or half. It uses one of these three actions along with its attacks.',
      'Lightning Strike': 'One creature within 120 ft. DC 23 Dex save: 6d10 lightning, or half.',
      Swallow:
        'A grappled creature makes a DC 25 Dex save, or takes 3d8+10 piercing and, if up to Large size, is swallowed: restrained, with 7d6 acid each turn. It holds four. After 50 damage from inside in a turn, it makes a DC 25 Con save or spits them out.',
    },
    legendary: {
      'Storm Bolt': 'Uses Lightning Strike. It has 3 legendary actions a round.',
      'Toxic Ink':
        'Once a round, under water. Those within 15 ft. make a DC 23 Con save, or are blinded and poisoned through its next turn. Then it moves.',
    },
  }),
  creature('Merfolk Skirmisher', 'Medium', 'elemental', {
    ...{ ac: 11, hp: 11, cr: 0.125, speeds: { walk: 10, swim: 40 }, scores: [10, 13, 12, 11, 14, 12] },
    nature: 'magical',
    attacks: [
      attack('Ocean Spear', 2, '1d6', 'piercing', {
        range: 20,
        longRange: 60,
        extra: { damage: '1d4', damageType: 'cold' },
        note: 'Slows the target by 10 ft. through its next turn. The spear flies back when thrown.',
      }),
    ],
    trait: AMPHIBIOUS,
  }),
  creature('Merrow', 'Large', 'monstrosity', {
    ...{ ac: 13, hp: 45, cr: 2, speeds: { walk: 10, swim: 40 }, scores: [18, 15, 15, 8, 10, 9] },
    ...{ nature: 'magical', attacksPerTurn: 2 },
    attacks: [
      attack('Bite', 6, '1d4+4', 'piercing', { times: 2, note: "Poisons the target through the merrow's next turn." }),
      attack('Claw', 6, '2d4+4', 'slashing', { times: 2 }),
      attack('Harpoon', 6, '2d6+4', 'piercing', {
        range: 20,
        longRange: 60,
        times: 2,
        note: 'Pulls a target of up to Large size 15 ft. closer.',
      }),
    ],
    trait: AMPHIBIOUS,
  }),
  creature('Roc', 'Gargantuan', 'monstrosity', {
    ...{ ac: 15, hp: 248, cr: 11, speeds: { walk: 20, fly: 120 }, scores: [28, 10, 20, 3, 10, 9] },
    ...{ saves: { dex: 4, wis: 4 }, initiativeBonus: 8, nature: 'magical', attacksPerTurn: 2 },
    attacks: [
      attack('Beak', 13, '3d12+9', 'piercing', { reach: 10, times: 2 }),
      attack('Talons', 13, '4d6+9', 'slashing', {
        note: 'Grapples a target of up to Huge size (escape DC 19), and restrains it.',
      }),
    ],
    bonus: { 'Swoop (recharge 5–6)': 'Flies half its speed with no opportunity attacks, and drops whoever it holds.' },
  }),
  creature('Sahuagin Warrior', 'Medium', 'fiend', {
    ...{ ac: 12, hp: 22, cr: 0.5, speeds: { walk: 30, swim: 40 }, scores: [13, 11, 12, 12, 13, 9] },
    ...{ nature: 'magical', attacksPerTurn: 2 },
    resistances: ['acid', 'cold'],
    attacks: [attack('Claw', 3, '1d6+1', 'slashing', { times: 2 })],
    trait: {
      'Blood Frenzy': 'Has advantage against a wounded target.',
      'Limited Amphibiousness': 'Breathes in air and under water, but must dive every 4 hours.',
      'Shark Telepathy': 'Commands sharks within 120 ft.',
    },
    bonus: { 'Aquatic Charge': 'Swims its speed straight at an enemy in sight.' },
  }),
  creature('Sea Hag', 'Medium', 'fey', {
    ...{ ac: 14, hp: 52, cr: 2, speeds: { walk: 30, swim: 40 }, scores: [16, 13, 16, 12, 12, 13] },
    nature: 'magical',
    attacks: [attack('Claw', 5, '2d6+3', 'slashing')],
    trait: {
      ...AMPHIBIOUS,
      'Coven Magic':
        'With two other hags within 30 ft., casts each of these once a long rest (save DC 11): Augury, Find Familiar, Identify, Locate Object, Scrying, Unseen Servant.',
      'Vile Appearance':
        'A beast or humanoid that starts a turn within 30 ft. and sees its true form makes a DC 11 Wis save, or is frightened for a round. A success protects for a day.',
    },
    action: {
      'Death Glare (recharge 5–6)':
        'A frightened creature within 30 ft. makes a DC 11 Wis save, or takes 3d8 psychic. One with 20 HP or less drops to 0 instead.',
      'Illusory Appearance': 'Disguise Self, for a day (save DC 13).',
    },
  }),
  creature('Skeleton', 'Medium', 'undead', {
    ...{ ac: 14, hp: 13, cr: 0.25, speeds: { walk: 30 }, scores: [10, 16, 15, 6, 8, 5] },
    nature: 'unliving',
    immunities: ['poison'],
    conditionImmunities: ['exhaustion', 'poisoned'],
    vulnerabilities: ['bludgeoning'],
    attacks: [
      attack('Shortsword', 5, '1d6+3', 'piercing'),
      attack('Shortbow', 5, '1d6+3', 'piercing', { reach: 0, range: 80, longRange: 320 }),
    ],
  }),
  creature('Specter', 'Medium', 'undead', {
    ...{ ac: 12, hp: 22, cr: 1, speeds: { walk: 30, fly: 50 }, scores: [1, 14, 11, 10, 10, 11] },
    nature: 'unliving',
    immunities: ['necrotic', 'poison'],
    conditionImmunities: [
      'charmed',
      'exhaustion',
      'grappled',
      'paralyzed',
      'petrified',
      'poisoned',
      'prone',
      'restrained',
      'unconscious',
    ],
    resistances: ['acid', 'bludgeoning', 'cold', 'fire', 'lightning', 'piercing', 'slashing', 'thunder'],
    attacks: [attack('Life Drain', 4, '2d6', 'necrotic', { note: "The damage also lowers a creature's maximum HP." })],
    trait: {
      'Incorporeal Movement':
        'Flies and hovers through creatures and objects at half speed. Ending a turn in an object costs it 1d10 force.',
      ...SHUNS_SUN,
    },
  }),
  creature('Storm Giant', 'Huge', 'giant', {
    ...{ ac: 16, hp: 230, cr: 13, speeds: { walk: 50, fly: 25, swim: 50 }, scores: [29, 14, 20, 16, 20, 18] },
    ...{ saves: { str: 14, con: 10, wis: 10, cha: 9 }, initiativeBonus: 7, nature: 'magical', attacksPerTurn: 2 },
    immunities: ['lightning', 'thunder'],
    resistances: ['cold'],
    attacks: [
      attack('Storm Sword', 14, '4d6+9', 'slashing', {
        reach: 10,
        extra: { damage: '3d8', damageType: 'lightning' },
        times: 2,
      }),
      attack('Thunderbolt', 14, '2d12+9', 'lightning', {
        reach: 0,
        range: 500,
        times: 2,
        note: "Blinds and deafens until the giant's next turn.",
      }),
    ],
    trait: AMPHIBIOUS,
    action: {
      'Lightning Storm (recharge 5–6)':
        'A column 10 ft. in radius and 40 ft. high, within 500 ft. DC 18 Dex save: 10d10 lightning, or half.',
      Spellcasting: 'Save DC 18. Any time: Detect Magic, Light. Once a day: Control Weather.',
    },
  }),
  creature('Water Elemental', 'Large', 'elemental', {
    ...{ ac: 14, hp: 114, cr: 5, speeds: { walk: 30, swim: 90 }, scores: [18, 14, 18, 5, 10, 8] },
    ...{ nature: 'magical', attacksPerTurn: 2 },
    immunities: ['poison'],
    conditionImmunities: [
      'exhaustion',
      'grappled',
      'paralyzed',
      'petrified',
      'poisoned',
      'prone',
      'restrained',
      'unconscious',
    ],
    resistances: ['acid', 'fire'],
    attacks: [
      attack('Slam', 7, '2d8+4', 'bludgeoning', { times: 2, note: 'Knocks a target of up to Medium size prone.' }),
    ],
    trait: {
      Freeze: 'Cold damage slows it by 20 ft. through its next turn.',
      'Water Form': "Can share an enemy's space, and flows through a gap of an inch.",
    },
    action: {
      'Whelm (recharge 4–6)':
        'Those in its space make a DC 15 Str save: 4d8+4 bludgeoning, or half. It holds one Large or two smaller creatures who fail (escape or pull free, DC 14). They are restrained, have no air, and take 2d8 bludgeoning on each of its turns.',
    },
  }),
  creature('Wight', 'Medium', 'undead', {
    ...{ ac: 14, hp: 82, cr: 3, speeds: { walk: 30 }, scores: [15, 14, 16, 10, 13, 15] },
    ...{ initiativeBonus: 4, nature: 'unliving', attacksPerTurn: 2 },
    immunities: ['poison'],
    conditionImmunities: ['exhaustion', 'poisoned'],
    resistances: ['necrotic'],
    attacks: [
      attack('Necrotic Sword', 4, '1d8+2', 'slashing', { extra: { damage: '1d8', damageType: 'necrotic' }, times: 2 }),
      attack('Necrotic Bow', 4, '1d8+2', 'piercing', {
        reach: 0,
        range: 150,
        longRange: 600,
        extra: { damage: '1d8', damageType: 'necrotic' },
        times: 2,
      }),
    ],
    trait: SHUNS_SUN,
    action: {
      'Life Drain':
        'In place of one attack, within 5 ft. DC 13 Con save, or 1d8+2 necrotic, which also lowers maximum HP. A humanoid that this kills rises in a day as its zombie (twelve at most).',
    },
  }),
  creature('Zombie', 'Medium', 'undead', {
    ...{ ac: 8, hp: 15, cr: 0.25, speeds: { walk: 20 }, scores: [13, 6, 16, 3, 6, 5] },
    ...{ saves: { wis: 0 }, nature: 'unliving' },
    immunities: ['poison'],
    conditionImmunities: ['exhaustion', 'poisoned'],
    attacks: [attack('Slam', 3, '1d8+1', 'bludgeoning')],
    trait: {
      'Undead Fortitude':
        'At 0 HP, it stays at 1 with a Con save of DC 5 + the damage. Radiant damage and critical hits allow no save.',
    },
  }),
]

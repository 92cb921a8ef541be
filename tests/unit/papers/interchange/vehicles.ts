/** Vehicles of our own, with the quirks that real 5etools files have. */

const bolt = '{@atk rw} {@hit 6} to hit, range 120/480 ft., one target. {@h}16 ({@damage 3d10}) piercing damage.'

export const heron = {
  name: 'Heron',
  source: 'T:Fens',
  vehicleType: 'SHIP',
  size: 'G',
  dimensions: ['70 ft.', '15 ft.'],
  terrain: ['sea'],
  capCrew: 24,
  capPassenger: 6,
  capCargo: 12.5,
  pace: 4,
  ...{ str: 18, dex: 8, con: 15, int: 0, wis: 0, cha: 0 },
  immune: ['poison', { immune: ['fire', 'cold'], note: 'while afloat', cond: true }],
  hull: { ac: 14, hp: 220, dt: 12 },
  control: [{ name: 'Tiller', ac: 15, hp: 40, entries: ['She comes about once a round.'] }],
  movement: [
    {
      name: 'Oars',
      ac: 12,
      hp: 80,
      hpNote: '-5 ft. speed per 20 damage taken',
      locomotion: [
        { mode: 'water', entries: ['oars, speed 25 ft. with 20 or more rowers, 10 feet with 8 or more rowers.'] },
      ],
    },
    {
      name: 'Sails',
      ac: 11,
      hp: '90 (they burn easily)',
      speed: [
        {
          mode: 'water',
          entries: ['40 ft. or 20 ft. if {@variantrule Bloodied|XPHB}; -15 ft. into the wind; +5 ft. with the wind.'],
        },
      ],
    },
  ],
  weapon: [
    { name: 'Ballistas', count: 3, ac: 15, hp: 50, entries: [bolt] },
    { name: 'Bronze Ram', ac: 19, hp: 80, dt: 10, entries: ['It takes the blow when she strikes.'] },
  ],
  action: [
    'She acts twice.',
    { type: 'list', items: [{ type: 'item', name: 'Loose.', entry: 'Her {@object ballista||ballistas} shoot.' }] },
  ],
}

export const mothwing = {
  name: 'Mothwing',
  source: 'T:Fens',
  vehicleType: 'SPELLJAMMER',
  terrain: ['space'],
  capCrew: 7,
  cost: 1_800_000,
  pace: { fly: '5½' },
  speed: { fly: { number: 50, condition: '(hover)' } },
  hull: { ac: 13, acFrom: ['silk'], hp: 180, dt: 0 },
  weapon: [
    {
      name: 'Ballistae',
      count: 2,
      crew: 2,
      entries: ['Its crew spend 2 actions to load it and 1 action to fire it.'],
      action: [{ name: 'Bolt', entries: [bolt] }],
    },
  ],
}

export const cinderCart = {
  name: 'Cinder Cart',
  source: 'T:Fens',
  vehicleType: 'INFWAR',
  size: 'H',
  capCreature: 5,
  capCargo: 500,
  speed: 80,
  dex: 14,
  hp: { hp: 70, dt: 5, mt: 15 },
  actionStation: [
    { name: 'Helm (Requires 1 Crew)', entries: ['The driver sits here.'] },
    {
      name: '2 Nail Throwers (Each Station Requires 1 Crew)',
      entries: ['{@atk rw} {@hit 4} to hit, range 90 ft. {@h}8 ({@damage 2d6 + 1}) piercing damage.'],
    },
  ],
  reaction: [{ name: 'Swerve', entries: ['It dodges.'] }],
}

export const stiltWalker = {
  name: 'Stilt Walker',
  source: 'T:Fens',
  vehicleType: 'CREATURE',
  size: ['L'],
  terrain: ['land'],
  ac: [{ ac: 16, from: ['plating'] }],
  hp: { average: 45, formula: '6d10 + 12' },
  speed: { walk: 35 },
  action: [
    { name: 'Crouch', entries: ['It folds its legs.'] },
    {
      name: 'Kick',
      entries: ['{@atk mw} {@hit 5} to hit, reach 10 ft. {@h}7 ({@damage 1d8 + 3}) bludgeoning damage.'],
    },
  ],
}

export const comet = {
  name: 'Comet',
  source: 'T:Fens',
  vehicleType: 'SHIP',
  hull: { ac: 17, hp: 150 },
  other: [
    {
      name: 'Particulars',
      entries: [
        {
          type: 'entries',
          entries: [
            '{@b Speed} 2,500ft. (90°)',
            '{@b Crew (Min/Max)} 9/30',
            '{@b Cargo Hold} 14 tons',
            '{@b Cost} 32,000gp',
          ],
        },
        { type: 'image', href: { type: 'external', url: 'https://example.invalid/comet.png' } },
      ],
    },
  ],
}

export const VEHICLES = [heron, mothwing, cinderCart, stiltWalker, comet]

export const homebrew = {
  _meta: { sources: [{ json: 'T:Fens', full: 'Boats of the Fens' }] },
  item: [{ name: 'Eel Spear' }],
  vehicle: VEHICLES,
  vehicleUpgrade: [
    { name: 'Tarred Seams', upgradeType: ['SHP:H'], cost: 12_000, entries: ['The hull gains a +1 bonus to AC.'] },
    { name: 'Reed Screen' },
  ],
}

/** Foundry actors of our own, one in each layout, with the quirks that real files have. */

const scores = (values) =>
  Object.fromEntries(['str', 'dex', 'con', 'int', 'wis', 'cha'].map((key, at) => [key, { value: values[at] }]))

const bolt =
  '<p><i>Ranged Weapon Attack:</i> [[/r 1d20+6]] (+6) to hit, range 120/480 ft. <i>Hit:</i> 16 ([[/r 3d10]]) piercing damage.</p>'

export const bittern = {
  _id: 'bittern000000001',
  name: 'Bittern',
  type: 'vehicle',
  data: {
    abilities: scores([18, 8, 15, 0, 0, 0]),
    attributes: {
      ac: { value: 14 },
      hp: { value: 180, max: 220, dt: 12, mt: 0 },
      movement: { swim: 4, fly: 0, units: 'mi' },
      actions: { thresholds: { 0: 12, 1: 6, 2: 2 } },
      capacity: { creature: '24 crew, 6 passengers', cargo: 12 },
      speed: '4 miles per hour (32 miles per day)',
    },
    details: {
      source: 'Fens',
      biography: {
        value:
          '<p onmouseover="peek()">Built at @Compendium[fens.places.Eel Pie].<img src="https://example.invalid/b.png"></p><script>peek()</script><section class="secret"><p>Her keel is rotten.</p></section>',
      },
    },
    traits: { size: 'grg', dimensions: '(70 ft. by 15 ft.)', di: { value: ['poison'], custom: 'marsh gas; leeches' } },
    currency: { pp: 1, gp: 20, ep: 1, sp: 3, cp: 4 },
    cargo: { crew: [{ name: 'Poleman', quantity: 4 }], passengers: [{ name: 'Pilgrim', quantity: 3 }] },
  },
  items: [
    { name: 'Tiller', type: 'equipment', data: { armor: { type: 'vehicle', value: 15 }, hp: { value: 40, max: 40 } } },
    {
      name: 'Sails',
      type: 'equipment',
      data: {
        description: {
          value: '<ul><li><p><b>Speed (water)</b> 40 ft.; 10 ft. while sailing into the wind.</p></li></ul>',
        },
        armor: { type: 'vehicle', value: 11 },
        hp: { value: 60, max: 90, conditions: '-10 ft. speed per 25 damage taken' },
        speed: { value: 40 },
      },
    },
    {
      name: 'Ballistas',
      type: 'weapon',
      data: {
        description: { value: bolt },
        quantity: 2,
        weaponType: 'siege',
        actionType: 'rwak',
        attackBonus: 7,
        range: { value: 120, long: 480, units: 'ft' },
        damage: { parts: [['3d10', 'piercing']] },
        armor: { value: 15 },
        hp: { value: 50, max: 50 },
      },
    },
    {
      name: 'Thunder Tube',
      type: 'weapon',
      data: {
        weaponType: 'siege',
        damage: { parts: [{ 0: '1d6*10', 1: 'thunder' }] },
        armor: { value: 10 },
        hp: { value: 0, max: 0 },
      },
    },
    { name: 'Smoked Eels', type: 'loot', data: { quantity: 30, weight: 2, price: 0.5 } },
    {
      name: 'Cutlass',
      type: 'weapon',
      flags: { dnd5e: { vehicleCargo: true } },
      data: { quantity: 5, weight: 3, price: 25 },
    },
    { name: 'Shallow Draft', type: 'feat', data: { description: { value: '<p>She floats on dew.</p>' } } },
  ],
}

export const coot = {
  _id: 'coot000000000001',
  name: 'Coot',
  type: 'vehicle',
  system: {
    vehicleType: 'sea',
    abilities: scores([10, 10, 10, 0, 0, 0]),
    attributes: {
      ac: { calc: 'custom', formula: '13', flat: null },
      hp: { value: null, max: 80 },
      movement: { swim: 8, units: 'km' },
      capacity: { creature: '5', cargo: 1 },
    },
    details: {
      biography: {
        value:
          '<p><b>Crew:</b>&nbsp;2</p><p><b>Passengers:</b> —</p><p><b>Cargo (Tons):</b> 1/2</p><p><b>Cost:</b> 2,400 GP</p>',
      },
    },
    source: { book: 'Fens' },
    traits: { size: 'lg' },
  },
  items: [
    {
      name: 'Swivel',
      type: 'weapon',
      system: {
        type: { value: 'siege' },
        range: { value: 30, long: 90, units: 'm' },
        damage: { base: { number: 2, denomination: 8, bonus: '-1', types: ['fire'] } },
        activities: { a: { type: 'attack', attack: { bonus: '4', flat: true } } },
        armor: { value: 17 },
        hp: { value: 20, max: 20 },
      },
    },
  ],
}

export const dabchick = {
  _id: 'dabchick00000001',
  name: 'Dabchick',
  type: 'vehicle',
  system: {
    attributes: {
      ac: { calc: 'default', flat: 16 },
      hp: { value: 120, max: 120, dt: 5 },
      movement: { fly: '50', units: 'ft' },
      travel: { speeds: {}, paces: { air: '60' }, time: 10, units: 'mph' },
      capacity: { creature: 'undefined crew', cargo: { value: 500, units: 'lb' } },
      price: { value: 900, denomination: 'pp' },
      quality: { value: 7 },
    },
    crew: { max: 3, value: ['Actor.a', 'Actor.a'] },
    passengers: { max: 4, value: ['Actor.b'] },
    details: { type: 'air' },
    traits: { size: 'huge', keel: { value: 9, units: 'm' }, beam: { value: 10, units: 'ft' } },
  },
  items: [
    {
      name: 'Beak',
      type: 'feat',
      system: {
        activities: {
          a: {
            type: 'attack',
            range: { value: '5', units: 'ft' },
            attack: { bonus: '8', flat: true },
            damage: { includeBase: true, parts: [{ number: 2, denomination: 6, types: ['piercing'] }] },
          },
        },
      },
    },
    {
      name: 'Dive',
      type: 'feat',
      system: { activities: { a: { type: 'utility', activation: { type: 'reaction' } } } },
    },
    {
      name: 'Spear',
      type: 'weapon',
      system: { type: { value: 'simpleM' }, quantity: 4, weight: { value: 2, units: 'kg' } },
    },
  ],
}

export const ACTORS = [bittern, coot, dabchick]

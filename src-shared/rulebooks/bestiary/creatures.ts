import { KeptCreature } from '../../records/creatures'

export function builtInCreatures(): KeptCreature[] {
  return [
    KeptCreature.parse({
      id: 'bandit',
      name: 'Bandit',
      creatureType: 'humanoid',
      ac: 12,
      hp: 11,
      cr: 0.125,
      speeds: { walk: 30 },
      abilities: { str: 11, dex: 12, con: 12 },
      attacks: [
        { name: 'Scimitar', toHit: 3, damage: '1d6+1', damageType: 'slashing', reach: 5 },
        {
          name: 'Light Crossbow',
          toHit: 3,
          damage: '1d8+1',
          damageType: 'piercing',
          reach: 0,
          range: 80,
          longRange: 320,
        },
      ],
    }),
  ]
}

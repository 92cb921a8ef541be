import { gp } from '../../basics/money/money'
import { CREATURE_CONDITIONS, USUAL_IMMUNITIES } from '../../ships/designs/book-designs'
import type { Command } from '../commands'

const ship = 'Nightjar'
const voyage = "The governor's mail"

/** A ship as she would arrive in another GM's file, with her own wording. */
const IMPORTED: Command = {
  type: 'ships.import',
  fleet: 'The Saltwick Company',
  stockOfficers: true,
  ships: [
    {
      name: ship,
      coin: gp(480),
      design: {
        ...{ name: 'Ember Packet', source: "A friend's campaign", silhouette: 'caravel', price: gp(8000) },
        ...{ length: 60, beam: 16, draft: 6, crew: 16, passengers: 8, cargoTons: 25, mph: 4 },
        abilities: { str: 15, dex: 14, con: 13, int: 0, wis: 0, cha: 0 },
        immunities: USUAL_IMMUNITIES.wood,
        conditionImmunities: CREATURE_CONDITIONS,
        traits: [{ name: 'Weighted Mailbags', text: 'One action sends all her dispatches to the bottom.' }],
        components: [
          { id: 'hull', kind: 'hull', name: 'Hull', ac: 14, hp: 200, threshold: 10 },
          { id: 'helm', kind: 'control', name: 'Helm', ac: 16, hp: 40 },
          {
            ...{ id: 'sails', kind: 'movement', name: 'Sails', ac: 12, hp: 90 },
            movement: { means: 'sails', speed: 40, intoWind: 25, withWind: 50, loss: { feet: 5, perDamage: 15 } },
          },
          {
            ...{ id: 'chaser', kind: 'weapon', name: 'Stern Chaser', ac: 15, hp: 40 },
            attack: { toHit: 6, range: 120, longRange: 480, damage: '2d10', damageType: 'piercing', facing: 'stern' },
            text: 'Hit: 11 (2d10) piercing damage, and its barbed line fouls the rigging.',
          },
        ],
      },
    },
  ],
}

const WINDS = ['SW', 'W', 'S', 'NW', 'W', 'SW', 'S', 'W', 'NW', 'W'] as const

/** An imported ship, casting off. Each day is settled, so she is still at sea whatever the seed. */
export const PACKET: Command[] = [
  IMPORTED,
  { type: 'ship.move', ship, port: 'Port Ember' },
  { type: 'shares.set', ship, owners: { 'Isolde Vane': 1, Brin: 1 } },
  { type: 'mod.install', ship, mod: 'improved-munitions', free: true },
  {
    type: 'voyage.plan',
    name: voyage,
    ship,
    route: [{ name: 'Lantern Point', at: { x: 690, y: 520 } }, { port: 'Saltwick' }],
  },
  ...WINDS.map((toward, place): Command => ({
    type: 'voyage.day',
    voyage,
    day: place + 1,
    event: 'none',
    weather: { toward },
  })),
  { type: 'voyage.start', voyage },
]

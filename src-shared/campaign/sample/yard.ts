import { gp } from '../../basics/money/money'
import { CREATURE_CONDITIONS, USUAL_IMMUNITIES } from '../../ships/designs/book-designs'
import type { Command } from '../commands'

const RANSOM = "The Gull's Ransom"

const MAGAZINE = Object.entries({ 'cannonball-24': 60, 'chain-shot': 8, 'gunpowder-keg': 12 }).map(
  ([item, quantity]): Command => ({ type: 'store.buy', ship: 'Widow of Carse', item, quantity, free: true }),
)

const LUGGER: Command[] = [
  {
    type: 'design.add',
    figures: {
      ...{ name: 'Saltwick Lugger', source: "The Company's own yard", silhouette: 'sloop', price: gp(6500) },
      ...{ length: 48, beam: 14, draft: 4, crew: 8, passengers: 6, cargoTons: 20, mph: 4 },
      abilities: { str: 15, dex: 13, con: 12, int: 0, wis: 0, cha: 0 },
      immunities: USUAL_IMMUNITIES.wood,
      conditionImmunities: CREATURE_CONDITIONS,
      traits: [{ name: 'Flat Floored', text: 'She sits upright on a beach, and floats off with the next tide.' }],
      components: [
        { id: 'hull', kind: 'hull', name: 'Hull', ac: 14, hp: 180, threshold: 10 },
        { id: 'tiller', kind: 'control', name: 'Tiller', ac: 14, hp: 30 },
        {
          ...{ id: 'sails', kind: 'movement', name: 'Tarred Sails', ac: 12, hp: 80, defences: { fire: 'vulnerable' } },
          movement: { means: 'sails', speed: 40, intoWind: 25, withWind: 50, loss: { feet: 10, perDamage: 20 } },
        },
      ],
    },
  },
  { type: 'rule.set', rule: 'items.spyglass.price', value: '1,000 gp' },
]

/** A dockyard rolls no dice, so the job is still in hand whatever the sample's seed. */
const ON_THE_BEACH: Command[] = [
  { type: 'port.edit', port: "Wrecker's Rest", labourHours: 6 },
  {
    type: 'ledger.add',
    to: 'Red Harvest',
    amount: '2,100 gp',
    category: 'prize',
    memo: 'A wine ship, taken at anchor',
  },
  { type: 'ship.damage', ship: 'Red Harvest', component: 'Hull', amount: 210, damageType: 'piercing' },
  { type: 'repair', ship: 'Red Harvest', method: 'dockyard', later: true },
]

/** Guns, cargo, a half-built modification, and things of the GM's own making. */
export const YARD: Command[] = [
  { type: 'item.add', name: 'Cask of Brandy', kind: 'trade-good', price: '18 gp', lb: 120 },
  { type: 'port.price', port: 'Port Ember', item: 'Cask of Brandy', price: '31 gp' },
  { type: 'store.buy', ship: RANSOM, item: 'Raw Repair Material', quantity: 45 },
  { type: 'store.buy', ship: RANSOM, item: 'Cask of Brandy', quantity: 12 },
  { type: 'store.buy', ship: RANSOM, item: 'Spyglass', quantity: 1, free: true },
  { type: 'mod.build', ship: RANSOM, mod: 'larger-sails', by: 'Brin', rolls: { check: [14] } },
  { type: 'mod.build', ship: RANSOM, mod: 'larger-sails', by: 'Brin', rolls: { check: [4] } },
  { type: 'weapon.buy', ship: 'Kittiwake', weapon: 'Swivel Gun', quantity: 2, free: true },
  { type: 'weapon.buy', ship: 'Widow of Carse', weapon: '24-Pounder', facing: 'port', quantity: 2, free: true },
  { type: 'weapon.buy', ship: 'Widow of Carse', weapon: '24-Pounder', facing: 'starboard', quantity: 2, free: true },
  {
    type: 'mod.define',
    name: "Smuggler's Hold",
    text: 'A false bottom, behind the ballast.',
    price: '750 gp',
    build: { materials: 8, successes: 2, dc: 15 },
    effects: [
      { kind: 'cargo', tons: -2 },
      {
        kind: 'trait',
        name: 'False Bottom',
        text: 'Finding the ton of cargo hidden in it takes a DC 20 Investigation check.',
      },
      {
        kind: 'action',
        name: 'Drop the Goods',
        text: 'The hidden cargo sinks on a marked line, to be fetched later.',
        recharge: { dice: '1', unit: 'day' },
      },
    ],
  },
  { type: 'mod.install', ship: 'Kittiwake', mod: "Smuggler's Hold", free: true },
  ...MAGAZINE,
  ...LUGGER,
  ...ON_THE_BEACH,
]

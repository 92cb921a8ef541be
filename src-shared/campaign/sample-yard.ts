import type { Command } from './commands'

const RANSOM = "The Gull's Ransom"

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
    ],
  },
  { type: 'mod.install', ship: 'Kittiwake', mod: "Smuggler's Hold", free: true },
]

import { newCampaign, type Campaign } from '../../records/campaign'
import type { Command } from '../commands'
import { runScript } from '../script'
import { OFFICERS, SINCE_THE_FIGHT, SPRING } from './crews'
import { ENCOUNTERS } from './encounters'
import { DEBTS, TRADE } from './money'
import { PACKET } from './packet'
import { SHAKEDOWN, VOYAGES } from './voyages'
import { YARD } from './yard'

const RANSOM = "The Gull's Ransom"
const COMPANY = 'The Saltwick Company'
const CORSAIRS = 'The Red Corsairs'

const WATERS: Command[] = [
  {
    type: 'port.add',
    name: 'Saltwick',
    size: 'city',
    notes: "The Company's home port. Harbourmaster Quill takes bribes in brandy.",
  },
  {
    type: 'port.add',
    name: 'Port Ember',
    size: 'great-port',
    priceFactor: 1.25,
    notes: 'The best yards on the coast, and they know it.',
  },
  {
    type: 'port.add',
    name: "Wrecker's Rest",
    size: 'outpost',
    priceFactor: 0.8,
    notes: 'Cheap timber. Do not ask which ship it came from.',
  },
  { type: 'fleet.add', name: COMPANY, side: 'party', colour: '#2f5f9e' },
  { type: 'fleet.add', name: CORSAIRS, side: 'enemy', colour: '#b3352b' },
]

const SHIPS: Command[] = [
  {
    type: 'ship.add',
    name: RANSOM,
    design: 'Warship',
    fleet: COMPANY,
    port: 'Saltwick',
    stockOfficers: true,
    owners: { 'Isolde Vane': 3, Brin: 2, Łucja: 2, 'The Tidewater Guild': 1 },
    chest: '6,200 gp',
  },
  {
    type: 'ship.add',
    name: 'Patient Margaret',
    design: 'Cog',
    fleet: COMPANY,
    port: 'Port Ember',
    stockOfficers: true,
    owners: { 'Isolde Vane': 1, Brin: 1, Łucja: 1 },
    chest: '840 gp',
  },
  {
    type: 'ship.add',
    name: 'Kittiwake',
    design: 'Sloop',
    fleet: COMPANY,
    port: 'Saltwick',
    stockOfficers: true,
    owners: { Łucja: 1 },
    chest: '322 gp',
  },
  {
    type: 'ship.add',
    name: 'Widow of Carse',
    design: 'Galleon',
    fleet: CORSAIRS,
    stockOfficers: true,
    modifications: [{ mod: 'reinforced-hull' }, { mod: 'figurehead' }],
  },
  {
    type: 'ship.add',
    name: 'Red Harvest',
    design: 'Galley',
    fleet: CORSAIRS,
    port: "Wrecker's Rest",
    stockOfficers: true,
  },
  { type: 'ship.add', name: 'Sea Wolf', design: 'Longship', fleet: CORSAIRS, stockOfficers: true },
  { type: 'ship.add', name: 'Moth', design: 'Rowboat', fleet: CORSAIRS, hands: 0 },
  { type: 'ship.carry', ship: 'Widow of Carse', boat: 'Moth' },
  {
    type: 'ship.note',
    ship: RANSOM,
    notes: 'Taken off the Teeth and never given back. Sails under a letter of marque from Saltwick.',
    secret: 'The letter of marque is forged, and Quill knows it.',
  },
  {
    type: 'ship.note',
    ship: 'Widow of Carse',
    secret: "Carries the governor's stolen seal behind a panel in the great cabin.",
  },
  { type: 'deck.room', ship: RANSOM, room: "Captain's cabin", note: 'The tools of a forger are under the bed.' },
]

const REFIT: Command[] = [
  { type: 'mod.install', ship: RANSOM, mod: 'reinforced-hull' },
  { type: 'mod.install', ship: RANSOM, mod: 'reinforced-rudder' },
  { type: 'mod.install', ship: RANSOM, mod: 'improved-munitions', weapon: 'Ballista 1' },
  ...TRADE,
  { type: 'ship.damage', ship: 'Kittiwake', component: 'Hull', amount: 18, damageType: 'bludgeoning' },
  { type: 'repair', ship: 'Kittiwake', method: 'dockyard' },
]

const FIGHT: Command[] = [
  { type: 'ship.move', ship: RANSOM, port: null },
  { type: 'ship.damage', ship: RANSOM, component: 'Hull', amount: 62, damageType: 'bludgeoning' },
  { type: 'ship.damage', ship: RANSOM, component: 'Sails', amount: 35, damageType: 'fire' },
  { type: 'ship.damage', ship: 'Sea Wolf', component: 'Hull', amount: 190, damageType: 'bludgeoning' },
  { type: 'ship.damage', ship: 'Sea Wolf', component: 'Sails', amount: 74, damageType: 'piercing' },
  { type: 'crew.set', ship: 'Sea Wolf', count: 19, quality: 1, morale: -2 },
  { type: 'ship.tally', ship: RANSOM, hp: { Hull: 490, 'Ballista 2': 20 }, hands: 38, quality: 3, morale: 1 },
  { type: 'ship.move', ship: RANSOM, port: 'Saltwick' },
  {
    type: 'ledger.add',
    to: RANSOM,
    amount: '2,500 gp',
    category: 'prize',
    memo: "The governor's bounty for driving off the Sea Wolf",
  },
  { type: 'ledger.add', from: RANSOM, amount: '48 gp', category: 'crew', memo: 'A feast at the Drowned Bell' },
]

/** The sample is played through the real commands, so it cannot drift from the rules. */
export function sampleCampaign(id: string, seed: number): Campaign {
  const campaign = newCampaign({ id, name: 'The Saltwick Company', seed })
  runScript(campaign, [
    ...WATERS,
    ...SHIPS,
    ...OFFICERS,
    ...REFIT,
    ...SHAKEDOWN,
    ...SPRING,
    ...YARD,
    ...FIGHT,
    ...DEBTS,
    ...PACKET,
    ...SINCE_THE_FIGHT,
    ...VOYAGES,
    ...ENCOUNTERS,
  ])
  return campaign
}

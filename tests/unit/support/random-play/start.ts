import { Game } from '../table'

export const PICTURE = { sha256: 'a'.repeat(64), width: 1, height: 1 }

const ship = (name, design, more) => ({ type: 'ship.add', name, design, stockOfficers: true, chest: 9000, ...more })

/** A small world with something of everything, so that each step is quick to check. */
const OPENING = [
  { type: 'rule.set', rule: 'crew.moreLethal.isOn', value: true },
  { type: 'port.add', name: 'Saltwick', size: 'city' },
  { type: 'port.add', name: 'Emberhythe' },
  { type: 'fleet.add', name: 'Venturers', side: 'party' },
  { type: 'fleet.add', name: 'Shadows', side: 'enemy' },
  ship('Gull', 'Brig', { port: 'Saltwick', fleet: 'Venturers', owners: { Ada: 3, Bohemond: 1 } }),
  ship('Tern', 'Warship', { port: 'Saltwick', fleet: 'Venturers', owners: { Ada: 1, Cyrene: 1 } }),
  ship('Petrel', 'Keelboat', { fleet: 'Venturers', owners: { Cyrene: 2 } }),
  ship('Nightjar', 'Brig', { fleet: 'Shadows', owners: { Vexley: 1 } }),
  { type: 'ship.note', ship: 'Gull', notes: 'Fresh paint', secret: 'Forged papers' },
  { type: 'person.add', name: 'Brinna', ship: 'Gull', role: 'captain', level: 5, isPlayerCharacter: true },
  { type: 'person.add', name: 'Odalric', ship: 'Gull', role: 'surgeon', proficiencies: ["shipwright's tools"] },
  { type: 'person.add', name: 'Morwen', ship: 'Nightjar', role: 'captain' },
  { type: 'loan.add', borrower: 'Gull', lender: 'Nightjar', amount: 700, rate: 2, instalment: 50, days: 3 },
  ...['Raw Repair Material', 'Fire Barrel', 'Gunpowder Keg'].map((item) => ({
    type: 'store.buy',
    ship: 'Gull',
    item,
    quantity: 20,
    free: true,
  })),
  { type: 'game-night.mark' },
]

export function startingCampaign(seed) {
  const game = new Game(seed)
  for (const { type, ...fields } of OPENING) game.run(type, fields)
  return game.campaign
}

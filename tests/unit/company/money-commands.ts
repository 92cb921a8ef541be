import fc from 'fast-check'
import { owned } from './helpers'

/** Three ships that money can move among, with something of everything already in hand. */
export const harbour = () =>
  owned({ chest: '500 gp', stockOfficers: true })
    .run('fleet.add', { name: 'Company' })
    .run('ship.add', {
      name: 'Tern',
      design: 'Sailing Ship',
      port: 'Saltwick',
      fleet: 'Company',
      owners: { Ada: 1, Bo: 1, Cy: 1 },
    })
    .run('ship.add', { name: 'Wolf', design: 'Warship', port: 'Saltwick', fleet: 'Company', owners: { Cy: 7 } })
    .run('ship.damage', { ship: 'Tern', component: 'Hull', amount: 40 })
    .run('store.buy', { ship: 'Tern', item: 'Raw Repair Material', quantity: 30 })
    .run('promise.add', { from: 'Gull', to: 'Cy', amount: '900 gp', memo: 'first' })
    .run('loan.add', {
      borrower: 'Tern',
      lender: 'Bo',
      amount: '999 gp',
      rate: 3.3,
      instalment: '70 gp',
      memo: 'first',
    })

const { constantFrom: oneOf, constant, boolean, integer, option, record } = fc
const ship = oneOf('Gull', 'Tern', 'Wolf')
const owner = oneOf('Ada', 'Bo', 'Cy')
const holder = fc.oneof(ship, owner)
const money = fc.oneof(integer({ min: 1, max: 20 }), integer({ min: 1, max: 90_000 })).map((copper) => `${copper} cp`)
const few = integer({ min: 1, max: 3 })
const first = constant('first')
const item = constant('Raw Repair Material')
const promised = fc.subarray(['Ada'])
const recent = integer({ min: -4, max: -1 })
const memo = fc.oneof(oneOf('', '=1', 'Total', 'a,"b"\nc', "'@"), fc.string())
const entry = {
  from: option(holder, { freq: 2 }),
  to: option(holder, { freq: 2 }),
  amount: money,
  memo,
  date: integer({ min: -400, max: 40 }),
}

/** The fields of every command that moves money, and of those that set it up to move. */
export const MONEY_COMMANDS = {
  'ledger.add': entry,
  'ledger.import': { entries: fc.array(record(entry), { minLength: 1, maxLength: 2 }) },
  'chest.count': { ship, counted: money },
  'chest.share': { ship, with: ship },
  'chest.leave': { ship },
  payout: { ship, amount: money, promised },
  levy: { ship, amount: money, promised, covered: oneOf({}, { Bo: 'Cy' }) },
  'prize.split': { ship, amount: money, crewCut: oneOf(0, 12.5, 100), inChest: boolean() },
  'shares.transfer': { ship, from: owner, to: owner, shares: few, price: money },
  'shares.exempt': { ship, owner },
  'ship.add': { name: oneOf('Auk', 'Skua'), design: constant('Cog'), price: money, chest: money },
  'ships.import': {
    ships: fc.tuple(record({ design: constant({ name: 'Petrel' }), coin: integer({ min: 0, max: 900 }) })),
  },
  'ship.buy': { ship, price: money, stakes: record({ Ada: money, Cy: money }) },
  'ship.sell': { ship, price: money, keep: boolean(), payDebts: boolean() },
  'ship.lose': { ship, salvage: money, keep: boolean(), coinLost: boolean() },
  'ship.capture': { ship, by: ship, hands: few },
  'ships.roll': { kind: constant('merchant') },
  'crew.treat': { ship, treat: constant('feast'), cost: money },
  'ship.manage': { ship },
  'promise.add': { from: holder, to: fc.oneof(holder, constant('crew')), percent: oneOf(7, 60), standing: boolean() },
  'promise.settle': { promise: first, amount: money },
  'loan.add': {
    borrower: holder,
    lender: fc.oneof(holder, constant('The Bank')),
    amount: money,
    rate: oneOf(0, 7.5),
    instalment: money,
  },
  'loan.repay': { loan: first, amount: money },
  'recurring.add': { from: holder, to: option(holder), amount: money, every: integer({ min: 1, max: 12 }) },
  'time.advance': { days: integer({ min: 1, max: 40 }) },
  'ship.damage': { ship, component: oneOf('Hull', 'Sails'), amount: integer({ min: 15, max: 90 }) },
  repair: { ship, method: oneOf('dockyard', 'port-labour', 'sea-labour') },
  'fleet.repair': { fleet: constant('Company'), method: constant('dockyard') },
  'mod.install': { ship, mod: oneOf('reinforced-hull', 'larger-sails', 'ram'), later: boolean() },
  'store.buy': { ship, item, quantity: few },
  'store.sell': { ship: constant('Tern'), item, quantity: few },
  'weapon.buy': { ship, weapon: constant('Ballista') },
  'weapon.sell': { ship, weapon: oneOf('Mangonel', 'Ballista 1') },
  'log.reverse': { line: recent },
  'log.amend': {
    line: recent,
    changes: fc.oneof(record({ ship }), record({ amount: money }), record({ ship, hands: few })),
  },
}

export const moneyCommand = fc.oneof(
  ...Object.entries(MONEY_COMMANDS).map(([type, fields]) => ({
    arbitrary: record({ type: constant(type), ...fields }, { noNullPrototype: true }),
    weight: type.startsWith('log.') ? 4 : 1,
  })),
)

export const moneyScript = fc.array(moneyCommand, { minLength: 5, maxLength: 25, size: 'max' })

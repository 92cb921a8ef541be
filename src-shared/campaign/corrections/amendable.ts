import { match, plain } from '../../basics/lookup'
import { holdingsToSplit } from '../../company/ownership/shares'
import type { Trace } from '../../records/corrections'
import type { State } from '../../records/state'

export interface AmendableField {
  key: string
  label: string
  kind:
    | 'ship'
    | 'owner'
    | 'holder'
    | 'money'
    | 'count'
    | 'text'
    | 'date'
    | 'part'
    | 'weapon'
    | 'mod'
    | 'arm'
    | 'item'
    | 'method'
    | 'shares'
}

const field = (kind: AmendableField['kind'], label: string, key: string = kind): AmendableField => ({
  key,
  label,
  kind,
})

const ship = field('ship', 'Ship')
const amount = field('money', 'Amount', 'amount')
const price = field('money', 'Price', 'price')
const priceEach = field('money', 'Price of one', 'price')
const part = field('part', 'Component', 'component')
const quantity = field('count', 'Quantity', 'quantity')
const goods = [ship, field('item', 'Item'), quantity]
const split = [ship, amount, field('shares', 'By these shares')]

/** The commands that can be amended, and the fields that the window offers. A script may change any field. */
export const AMENDABLE: Record<string, AmendableField[]> = {
  'mod.install': [ship, field('mod', 'Modification'), field('weapon', 'Weapon'), price],
  repair: [ship, field('method', 'Method'), part],
  'ship.damage': [ship, part, field('count', 'Damage', 'amount')],
  'ship.heal': [ship, part, field('count', 'HP regained', 'amount')],
  'store.buy': [...goods, priceEach],
  'store.sell': [...goods, priceEach],
  'store.remove': goods,
  'store.move': [...goods, field('ship', 'To', 'to')],
  'weapon.buy': [ship, field('arm', 'Weapon', 'weapon'), quantity, priceEach],
  'weapon.sell': [ship, field('weapon', 'Weapon'), price],
  payout: split,
  levy: split,
  'prize.split': split,
  'shares.transfer': [
    ship,
    field('owner', 'From', 'from'),
    field('owner', 'To', 'to'),
    field('count', 'Shares', 'shares'),
    price,
  ],
  'ship.sell': [ship, price],
  'promise.settle': [amount],
  'loan.repay': [amount],
}

export const ENTRY_FIELDS = [
  field('holder', 'From', 'from'),
  field('holder', 'To', 'to'),
  amount,
  field('date', 'Date'),
  field('text', 'Category', 'category'),
  field('text', 'Memo', 'memo'),
]

export type Rolled = Record<string, number[]>

/** Past this many, as in a long repair, an amendment rolls afresh. */
const MOST_ROLLS = 200

/** A command as it would have to be given again after any renaming or sale of shares, and with the same dice. */
export function pinned(
  type: string,
  given: object,
  rolled: Rolled,
  before: State,
  after: State,
): Pick<Trace, 'command' | 'portId'> {
  const command: NonNullable<Trace['command']> = JSON.parse(JSON.stringify({ ...given, type, rolls: undefined }))
  for (const { key, kind } of AMENDABLE[type]!) {
    if (kind !== 'ship' && kind !== 'owner') continue
    const things = Object.values(plain(kind === 'ship' ? before.ships : after.owners)).filter(
      ({ archived }) => !archived,
    )
    command[key] = match(things, String(command[key]))?.id ?? command[key]
  }
  const rolls = Object.values(rolled).flat().length
  if (rolls > 0 && rolls <= MOST_ROLLS) command.rolls = rolled
  const { holdings = [], portId = null } = before.ships[String(command.ship)] ?? {}
  if (AMENDABLE[type] === split) {
    const counted = holdingsToSplit(holdings, type)
    command.shares ??= Object.fromEntries(counted.map(({ ownerId, shares }) => [ownerId, shares]))
  }
  return portId === null ? { command } : { command, portId }
}

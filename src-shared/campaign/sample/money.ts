import type { Command } from '../commands'

const RANSOM = "The Gull's Ransom"
const MARGARET = 'Patient Margaret'

/** A season's trade, with a slip of the pen that is put right, and salvage shared with the crew. */
export const TRADE: Command[] = [
  { type: 'ledger.add', to: MARGARET, amount: '1,450 gp', category: 'trade', memo: 'Wool and salt to Port Ember' },
  { type: 'ledger.add', from: MARGARET, amount: '375 gp', category: 'fees', memo: 'Harbour dues' },
  { type: 'log.amend', line: -1, changes: { amount: '37 gp 5 sp' } },
  { type: 'payout', ship: MARGARET, amount: '1,000 gp' },
  { type: 'prize.split', ship: MARGARET, amount: '400 gp', crewCut: 10, memo: 'Salvage of a drifting lighter' },
  { type: 'levy', ship: MARGARET, amount: '90 gp', covered: { Brin: 'Isolde Vane' }, memo: 'For new cables' },
  { type: 'ledger.add', from: MARGARET, amount: '90 gp', category: 'stores', memo: 'Two new cables' },
  { type: 'chest.count', ship: 'Kittiwake', counted: '310 gp 5 sp', memo: 'Nobody admits taking the missing money' },
  { type: 'chest.share', ship: 'Sea Wolf', with: 'Red Harvest' },
]

export const DEBTS: Command[] = [
  {
    type: 'shares.transfer',
    ship: RANSOM,
    from: 'Isolde Vane',
    to: 'The Tidewater Guild',
    shares: 1,
    price: '3,400 gp',
  },
  { type: 'shares.exempt', ship: RANSOM, owner: 'The Tidewater Guild' },
  { type: 'ship.terms', ship: RANSOM, crewCut: 25 },
  {
    type: 'loan.add',
    borrower: 'Kittiwake',
    lender: 'The Tidewater Guild',
    amount: '2,400 gp',
    rate: 2,
    instalment: '150 gp',
    outstanding: true,
    memo: 'The last of her price',
  },
  { type: 'promise.add', from: RANSOM, to: 'the crew', amount: '190 gp', due: 'next port', memo: 'For the Sea Wolf' },
  { type: 'promise.add', from: RANSOM, to: 'Harbourmaster Quill', percent: 5, standing: true, memo: 'For his silence' },
  { type: 'recurring.add', from: RANSOM, amount: '20 gp', every: 10, inPortOnly: true, memo: 'Berthing' },
]

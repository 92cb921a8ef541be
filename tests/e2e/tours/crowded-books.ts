import { crowdedCampaign, LONG_PERSON, LONG_PORT, LONG_SHIP } from './crowded'

const ship = LONG_SHIP
const WHY = `For the towing, careening and blessing of her at ${LONG_PORT}, as agreed before witnesses`

/** The crowded campaign, with debts of every kind, a prize, a correction, and a month gone by since a game night. */
export const crowdedBooks = () =>
  crowdedCampaign(
    { type: 'game-night.mark', title: `The night at ${LONG_PORT}` },
    { type: 'loan.add', borrower: ship, lender: LONG_PERSON, amount: 2_500_000, rate: 2.5, due: '+400', memo: WHY },
    { type: 'promise.add', from: ship, to: LONG_PERSON, amount: '1,234,567 gp 8 sp 9 cp', due: '+3', memo: WHY },
    { type: 'recurring.add', from: ship, to: LONG_PERSON, amount: 12_500, every: 7, memo: WHY },
    { type: 'shares.exempt', ship, owner: 'Backer 2' },
    { type: 'shares.transfer', ship, from: LONG_PERSON, to: 'Backer 1', shares: 100, price: 1_000_000 },
    { type: 'ship.capture', ship: 'Privateer 1', by: ship, hands: 4, heldOn: 'captor' },
    ...Array.from({ length: 22 }, (_, place) => ({
      type: 'shares.set',
      ship: `Privateer ${place + 2}`,
      owners: { [LONG_PERSON]: 3, [`Backer ${(place % 14) + 1}`]: 1 },
    })),
    { type: 'time.advance', days: 30 },
    { type: 'note.add', ship, text: `${WHY}. `.repeat(6) },
    { type: 'ledger.add', from: ship, amount: 77_777, memo: WHY },
    { type: 'log.amend', line: -1, changes: { amount: '7,777 gp 7 sp 7 cp' } },
    { type: 'payout', ship, amount: '1,000,000 gp 1 cp', memo: WHY },
  )

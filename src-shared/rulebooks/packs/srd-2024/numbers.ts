import { gp } from '../../../basics/money/money'

/** Each key joins the rules, and starts a house rule's path. */
export const tables2024 = {
  simpleShips: { feetPerMph: 10, headwindPercent: 50 },
  hirelings: { wage: gp(2) },
  fares: { hammock: gp(0.5), cabin: gp(2), cabinRoom: 5 },
  /** `city` is a city or a great port. */
  berth: { usual: { pricePerHp: gp(20), hpPerDay: 1 }, city: { pricePerHp: gp(10), hpPerDay: 2 } },
}

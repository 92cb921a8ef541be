import { CHALLENGE_RATINGS, crWords } from '../../../records/creatures'

const LOW = [
  50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600, 1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500, 6400,
]
const MODERATE = [
  75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300, 2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700, 10700, 13200,
]
const HIGH = [
  100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100, 4100, 4700, 5400, 6200, 7800, 9800, 11700, 14200, 17200,
  22000,
]

const XP = [
  10, 25, 50, 100, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000, 15000,
  18000, 20000, 22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000,
]

export const creatures = {
  /** The most XP for one character at each difficulty, by level. */
  budgets: Object.fromEntries(
    LOW.map((low, place) => [
      place + 1,
      { name: `XP budget at level ${place + 1}`, low, moderate: MODERATE[place]!, high: HIGH[place]! },
    ]),
  ),
  /** By challenge rating, written as "1/4". */
  xp: Object.fromEntries(CHALLENGE_RATINGS.map((cr, place) => [crWords(cr), XP[place]!])),
  crews: { sailorsPerFighter: 5, mostFighters: 8 },
}

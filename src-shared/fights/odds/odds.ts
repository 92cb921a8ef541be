import { spreadOf, type Spread } from '../../basics/dice/spread'
import type { State } from '../../records/state'
import { ENDINGS, opening, trial, type Ending, type Trial } from './trial'

export const TRIALS = 1000

export interface FightOdds {
  trials: number
  /** Percentages. */
  endings: Record<Ending, number>
  shipLost: number
  rounds: Spread
  bill: Spread
  /** How many fights ended in each stretch of rounds. */
  lengths: { from: number; to: number; fights: number }[]
}

const STRETCHES = 12

function oddsFrom(trials: Trial[]): FightOdds {
  const percent = (holds: (one: Trial) => boolean): number => (100 * trials.filter(holds).length) / trials.length
  const rounds = trials.map((one) => one.rounds)
  const [least, most] = [Math.min(...rounds), Math.max(...rounds)]
  const width = Math.ceil((most - least + 1) / STRETCHES)
  return {
    trials: trials.length,
    endings: Object.fromEntries(
      ENDINGS.map((ending) => [ending, percent((one) => one.ending === ending)]),
    ) as FightOdds['endings'],
    shipLost: percent((one) => one.isShipLost),
    rounds: spreadOf(rounds),
    bill: spreadOf(trials.map(({ bill }) => bill)),
    lengths: Array.from({ length: Math.ceil((most - least + 1) / width) }, (_, place) => {
      const from = least + place * width
      return { from, to: from + width - 1, fights: rounds.filter((one) => one >= from && one < from + width).length }
    }),
  }
}

/** Yields after every trial a way to get the odds so far, so that the caller can show progress or stop. */
export function* weigh(small: State, withLatecomers: boolean, count = TRIALS): Generator<() => FightOdds> {
  const start = opening(small, withLatecomers)
  const trials: Trial[] = []
  while (trials.length < count) {
    trials.push(trial(start, trials.length + 1))
    yield () => oddsFrom(trials)
  }
}

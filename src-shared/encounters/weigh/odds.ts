import type { State } from '../../campaign/state'
import { spreadOf, type Spread } from '../../dice/spread'
import { formatMoney, gp } from '../../money/money'
import { feet } from '../../text/measures'
import { counted, listed } from '../../text/words'
import { everyone, nameOf, type Fight } from '../fight'
import type { Combatant } from '../schema'
import { roundsWords } from '../sighting/chase'
import { isFighting, isOurs } from '../standing'
import { tacticWords } from '../turns/tactics'
import type { Closing } from './closing'
import { ENDINGS, MOST_ROUNDS, opening, trial, type Ending, type Trial } from './trial'

export const TRIALS = 1000

export interface Odds {
  trials: number
  /** Percentages. */
  endings: Record<Ending, number>
  shipLost: number
  rounds: Spread
  bill: Spread
  /** How many fights ended in each stretch of rounds. */
  lengths: { from: number; to: number; fights: number }[]
}

export const ENDING_WORDS: Record<Ending, string> = {
  won: 'The party wins',
  'they-escape': 'The other side gets away',
  undecided: `Undecided after ${MOST_ROUNDS} rounds`,
  'we-escape': 'The party gets away',
  lost: 'The party loses',
}

export const ASSUMED = [
  'Everyone fires all that bears at the hull of the nearest foe, with ordinary shot.',
  'A fight on deck goes to the larger company, a round after boarding.',
  'One who runs is gone once out of sight or past the furthest range band, and not being gained on.',
]

export const LEFT_OUT =
  'The characters’ own spells and attacks, officer actions, special shot, fire barrels, hiding, chase complications and any cunning. Expect a real party to do better.'

function takingPart(fight: Fight, withLatecomers: boolean): Combatant[] {
  return everyone(fight).filter((one) => isFighting(fight, withLatecomers ? { ...one, isWaiting: false } : one))
}

/** Why it cannot be weighed; null if it can. */
export function weighingFault(fight: Fight, withLatecomers: boolean): string | null {
  const able = takingPart(fight, withLatecomers)
  if (!able.some(isOurs)) return 'There is nobody to fight on the party’s side.'
  return able.some(({ side }) => side === 'enemy') ? null : 'There is no enemy to fight.'
}

const STRETCHES = 12

function oddsFrom(trials: Trial[]): Odds {
  const percent = (holds: (one: Trial) => boolean): number => (100 * trials.filter(holds).length) / trials.length
  const rounds = trials.map((one) => one.rounds)
  const [least, most] = [Math.min(...rounds), Math.max(...rounds)]
  const width = Math.ceil((most - least + 1) / STRETCHES)
  return {
    trials: trials.length,
    endings: Object.fromEntries(
      ENDINGS.map((ending) => [ending, percent((one) => one.ending === ending)]),
    ) as Odds['endings'],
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
export function* weigh(small: State, withLatecomers: boolean, count = TRIALS): Generator<() => Odds> {
  const start = opening(small, withLatecomers)
  const trials: Trial[] = []
  while (trials.length < count) {
    trials.push(trial(start, trials.length + 1))
    yield () => oddsFrom(trials)
  }
}

export function percentWords(percent: number): string {
  return percent > 0 && percent < 1
    ? 'under 1%'
    : percent < 100 && percent > 99
      ? 'over 99%'
      : `${Math.round(percent)}%`
}

export function lengthWords({ mean, low, high }: Spread): { usual: string; range: string } {
  return {
    usual: counted(Math.round(mean), 'round'),
    range: low === high ? 'hardly varies' : `${low} to ${high} in four fights of five`,
  }
}

export function billWords({ mean, low, high }: Spread): { usual: string; range: string } {
  const usual = formatMoney(Math.round(mean / gp(1)) * gp(1))
  return {
    usual,
    range: low === high ? 'hardly varies' : `${formatMoney(low)} to ${formatMoney(high)} in four fights of five`,
  }
}

/** A row for each range still to be closed. */
export function closingRows({ marks }: Closing): [string, string][] {
  return marks.map(({ feet: far, rounds }) => [
    far === 0 ? 'Alongside' : `Within ${feet(far)}`,
    rounds === null ? 'never' : roundsWords(rounds),
  ])
}

/** How each is played, with those who are played alike on one line. */
export function tacticsOf(fight: Fight, withLatecomers: boolean): { who: string; does: string }[] {
  const alike = new Map<string, string[]>()
  for (const one of takingPart(fight, withLatecomers)) {
    const gives = [one.yieldsAt > 0 && `at ${one.yieldsAt}% of its HP`, one.yieldsWhenBoarded && 'when boarded'].filter(
      (when) => when !== false,
    )
    const does = `${tacticWords(one)}${gives.length > 0 ? `; gives up ${listed(gives, 'or')}` : ''}.`
    alike.set(does, [...(alike.get(does) ?? []), nameOf(fight, one)])
  }
  return [...alike].map(([does, names]) => ({ who: listed(names), does }))
}

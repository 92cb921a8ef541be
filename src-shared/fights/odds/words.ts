import type { Spread } from '../../basics/dice/spread'
import { groupedBy } from '../../basics/grouped'
import { formatMoney, roughMoney } from '../../basics/money/money'
import { feet, percentWords } from '../../basics/text/measures'
import { counted, figure, listed } from '../../basics/text/words'
import type { Rules } from '../../rulebooks/rules'
import { repairBill } from '../aftermath/repair-bill'
import { nameOf, type Fight } from '../encounters/fight'
import { yieldWords } from '../encounters/words'
import { roundsWords } from '../sighting/chase'
import { tacticWords } from '../turns/intents'
import type { Closing } from './closing'
import type { FightOdds } from './odds'
import { takingPart } from './taking-part'
import { MOST_ROUNDS, type Ending } from './trial'

export const ENDING_WORDS: Record<Ending, string> = {
  won: 'The party wins',
  'they-escape': 'The other side gets away',
  undecided: `Undecided after ${MOST_ROUNDS} rounds`,
  'we-escape': 'The party gets away',
  lost: 'The party loses',
}

export const ASSUMED = [
  'Each ship fires every weapon that it can at the nearest enemy’s hull, with ordinary shot.',
  'After boarding, the crews fight each round until one is beaten. Each named person or creature counts as one fighter.',
  'A fleeing ship escapes when she is out of sight or too far away to be attacked, and the enemy is no faster.',
]

export const LEFT_OUT =
  "The characters' own spells and attacks, officer actions, special ammunition, fire barrels, hiding, chase complications and clever tactics. A real party will usually do better."

export function lengthWords({ mean, low, high }: Spread): { usual: string; range: string } {
  return {
    usual: counted(Math.round(mean), 'round'),
    range: low === high ? 'almost always the same' : `${low} to ${high} in 80% of fights`,
  }
}

export function billWords({ mean, low, high }: Spread): { usual: string; range: string } {
  const usual = roughMoney(mean)
  return {
    usual,
    range: low === high ? 'almost always the same' : `${formatMoney(low)} to ${formatMoney(high)} in 80% of fights`,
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
  const alike = groupedBy(takingPart(fight, withLatecomers), (one) => {
    const gives = yieldWords(one)
    return `${tacticWords(one)}${gives && `; gives up ${gives}`}.`
  })
  return [...alike].map(([does, some]) => ({ who: listed(some.map((one) => nameOf(fight, one))), does }))
}

export function stretchWords({ from, to }: FightOdds['lengths'][number]): string {
  return `${from === to ? '' : `${from} to `}${counted(to, 'round')}`
}

/** The three numbers that sum up the trials, each with how it was reached. */
export function oddsFacts(
  { trials, rounds, bill, shipLost }: FightOdds,
  rules: Rules,
): Record<'label' | 'usual' | 'range' | 'why', string>[] {
  const fights = counted(trials, 'fight')
  return [
    { label: 'Length', ...lengthWords(rounds), why: `The average of ${fights}, from the first round within range` },
    {
      label: "The party's repair bill",
      ...billWords(bill),
      why: `The average of ${fights}, at about ${formatMoney(repairBill(100, rules).amount)} for 100 HP`,
    },
    {
      label: 'The party loses a ship',
      usual: percentWords(shipLost),
      range: 'wrecked or captured',
      why: `In ${figure(Math.round((shipLost * trials) / 100))} of ${fights}`,
    },
  ]
}

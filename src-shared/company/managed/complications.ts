import { clamp } from '../../basics/numbers'
import { counted } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { Complication, Setback } from '../../records/managed'
import type { Ship } from '../../records/ships'
import type { Rules } from '../../rulebooks/rules'

interface Row {
  name: string
  effect: Setback
  /** Which dice give its months. Without any, it lasts until the GM ends it. */
  months?: keyof Rules['managed']['months']
  story: string
}

/** It cancels the profit of the month that brought it. It is shown for one more month, but has no effect then. */
const BAD_BARGAIN = 'Bad bargain'

const COMPLICATIONS: readonly Row[] = [
  { name: BAD_BARGAIN, effect: 'none', story: "Her crew made a bad bargain, and the month's profit is gone." },
  { name: 'Pressed into service', effect: 'away', months: 'pressed', story: 'The navy has forced her to serve it.' },
  { name: "Temple's ban", effect: 'loss', months: 'ban', story: 'A temple has banned trade with her.' },
  { name: 'Captured', effect: 'away', story: 'She has been captured, with all her crew.' },
  { name: 'Mutinied and fled', effect: 'away', story: 'Her crew has mutinied and fled with her.' },
  { name: 'Impounded', effect: 'away', story: 'She has been seized for smuggling, and her crew is in jail.' },
]

/** A house-ruled die that rolls past the table uses the nearest row. */
export function rollComplication(ship: Ship, table: Table): { complication: Complication; story: string } {
  const { complicationDie: dice, months: monthDice } = table.rules.managed
  const shown = table.roll({ name: 'complication', dice, purpose: `A complication for ${ship.name}` })
  const { name, effect, months, story } = COMPLICATIONS[clamp(shown, 1, COMPLICATIONS.length) - 1]!
  if (name === BAD_BARGAIN) return { complication: { name, effect, monthsLeft: 1 }, story }
  const monthsLeft = months
    ? Math.max(1, table.roll({ name: 'months', dice: monthDice[months], purpose: `${name}: months for ${ship.name}` }))
    : null
  const complication = { name, effect, monthsLeft }
  return { complication, story: `${story} ${complicationWords(complication)}` }
}

const EFFECT_WORDS: Record<Setback, string> = {
  'no-profit': 'She makes no profit',
  loss: 'She trades at a loss',
  away: 'She is away and earns nothing',
  none: 'It lasts',
}

export function isComplicationOver({ name, effect }: Complication): boolean {
  return name === BAD_BARGAIN && effect === 'none'
}

export function complicationWords(complication: Complication): string {
  const { effect, monthsLeft } = complication
  if (isComplicationOver(complication)) return "She lost last month's profit. It has no further effect."
  return `${EFFECT_WORDS[effect]} ${monthsLeft === null ? 'until you end it' : `for ${counted(monthsLeft, 'month')}`}.`
}

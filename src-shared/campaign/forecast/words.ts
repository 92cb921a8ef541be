import { roughMoney } from '../../basics/money/money'
import { percentWords } from '../../basics/text/measures'
import { counted, figure, listed } from '../../basics/text/words'
import { IDLE_DAYS } from '../../sea/voyages/sail'
import type { Forecast } from './forecast'
import { summaryOf, type Histogram } from './histogram'

export interface ForecastRow {
  label: string
  value: string
  /** The range that holds four voyages in five. */
  range: string
  /** What goes into it, where that is not plain. */
  why?: string
}

function spreadRow(label: string, histogram: Histogram, words: (value: number) => string): ForecastRow {
  const summary = summaryOf(histogram)
  if (!summary) return { label, value: 'never arrives', range: '' }
  const { mean, low, high } = summary
  const from = /^\S+/.exec(words(low))![0]
  const range = low === high ? words(low) : `${from} to ${words(high)}`
  return { label, value: words(mean), range: range === words(mean) ? '' : range }
}

export const STRANDED = `Stranded means that she did not move for ${IDLE_DAYS} days, or that a hazard ended the voyage.`

function costWhy({ total, size }: Histogram, { outlay, bills }: Pick<Forecast, 'outlay' | 'bills'>): string {
  if (size === 0) return ''
  const first = outlay === 0 ? [] : [`${roughMoney(outlay)} before she sails`]
  const atSea = (total - bills) / size - outlay
  return `On average ${listed([...first, `${roughMoney(atSea)} at sea`, `${roughMoney(bills / size)} for repairs on arrival`])}`
}

/** The means and the chances, as the window and the command line both give them. */
export function forecastRows({ voyages, days, cost, damage, ...ends }: Forecast): ForecastRow[] {
  const chance = (label: string, times: number): ForecastRow => ({
    label,
    value: percentWords((100 * times) / voyages, 1),
    range: '',
  })
  return [
    chance('Arrives', ends.arrived),
    chance('Wreck', ends.wrecked),
    chance('Mutiny', ends.mutinied),
    { ...chance('Stranded', ends.stranded), why: STRANDED },
    spreadRow('Days', days, (value) => counted(Math.round(value * 10) / 10, 'day')),
    { ...spreadRow('Cost', cost, roughMoney), why: costWhy(cost, ends) },
    spreadRow('Damage', damage, (value) => `${figure(Math.round(value))} HP`),
  ]
}

export function rowWords({ value, range }: ForecastRow): string {
  return range ? `${value} (mostly ${range})` : value
}

import { gp } from '../../basics/money/money'
import { figure } from '../../basics/text/words'
import type { Forecast } from './forecast'
import { binned } from './histogram'
import { STRANDED } from './words'

/** One bar chart of a forecast, or of two side by side. */
export interface VoyageOdds {
  title: string
  hint: string
  /** What the columns are, and each one's name: in full, and as the axis has room for. */
  heading: string
  columns: { name: string; tick: string }[]
  series: { name: string; percents: number[] }[]
}

export interface NamedForecast {
  name: string
  forecast: Forecast
}

const SPREADS = [
  {
    key: 'days',
    title: 'Days to arrive',
    hint: 'Counts only the voyages that arrive.',
    heading: 'Days',
    unit: '',
    per: 1,
  },
  {
    key: 'cost',
    title: 'Cost, in gp',
    hint: 'Costs before sailing, upkeep, and repairs on arrival.',
    heading: 'Cost',
    unit: ' gp',
    per: gp(1),
  },
  {
    key: 'damage',
    title: 'Damage, in HP',
    hint: 'All damage taken on the way, before repairs.',
    heading: 'Damage',
    unit: ' HP',
    per: 1,
  },
] as const

const ENDS = { Wreck: 'wrecked', Mutiny: 'mutinied', Stranded: 'stranded' } as const

export function oddsOf(choices: readonly NamedForecast[]): VoyageOdds[] {
  const spreads = SPREADS.map(({ key, unit, per, ...words }) => {
    const { starts, width, percents } = binned(
      choices.map(({ forecast }) => forecast[key]),
      per,
    )
    const columns = starts.map((start, bin) => {
      const tick = figure(start / per)
      const upTo = width > per ? ` to ${figure((start + width) / per - 1)}` : ''
      return { tick, name: bin === starts.length - 1 && bin > 0 ? `${tick}${unit} or more` : `${tick}${upTo}${unit}` }
    })
    return { ...words, columns, series: choices.map(({ name }, place) => ({ name, percents: percents[place]! })) }
  })
  const columns = Object.keys(ENDS).map((name) => ({ name, tick: name }))
  const series = choices.map(({ name, forecast }) => ({
    name,
    percents: Object.values(ENDS).map((end) => (100 * forecast[end]) / forecast.voyages),
  }))
  return [...spreads, { title: 'What goes wrong', hint: STRANDED, heading: 'Result', columns, series }]
}

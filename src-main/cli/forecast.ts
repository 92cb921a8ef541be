import * as z from 'zod'
import { checked } from '@shared/basics/checked'
import { find } from '@shared/basics/lookup'
import { refuse } from '@shared/basics/refusal'
import { counted, readFigure } from '@shared/basics/text/words'
import { ventureFor, type ForecastChoice } from '@shared/campaign/forecast/choice'
import { MOST_VOYAGES, runForecast, USUAL_VOYAGES, type Forecast } from '@shared/campaign/forecast/forecast'
import { summaryOf, type Histogram } from '@shared/campaign/forecast/histogram'
import { forecastRows, rowWords } from '@shared/campaign/forecast/words'
import { columns } from '@shared/campaign/overview-text'
import type { Voyage } from '@shared/records/voyages'
import { arePreparedAlike } from '@shared/sea/voyages/prepare'
import { readCampaign } from './campaigns'
import { say, sayJson } from './output'
import { readScript } from './run'

interface Flags {
  voyages?: string
  against?: string
  with?: string
  fresh?: boolean
  seed?: string
  json?: boolean
}

function whole(flag: string, typed: string | undefined, schema: z.ZodType<number>): number | undefined {
  return typed === undefined ? undefined : checked(schema, readFigure(typed) ?? typed, flag)
}

function asJson({ days, cost, damage, ...counts }: Forecast): object {
  const spread = (histogram: Histogram): object => ({
    ...summaryOf(histogram),
    counts: [...histogram.counts].sort(([a], [b]) => a - b),
  })
  return { ...counts, days: spread(days), cost: spread(cost), damage: spread(damage) }
}

export async function run(path: string, voyage: string, flags: Flags): Promise<void> {
  const voyages = whole('--voyages', flags.voyages, z.int().min(1).max(MOST_VOYAGES)) ?? USUAL_VOYAGES
  const seed = whole('--seed', flags.seed, z.int32())
  const commands = flags.with === undefined ? [] : await readScript(flags.with)
  if (!Array.isArray(commands)) refuse('--with takes a JSON array of commands: [{"type": …}, …].')
  const campaign = await readCampaign(path)

  const named = (name: string): Voyage => find(campaign.state.voyages, name, 'voyage')
  // A script may itself plan or roll the other voyage.
  const isUneven = flags.against !== undefined && !flags.with && !arePreparedAlike(named(voyage), named(flags.against))
  const asPrepared = !flags.fresh && !isUneven
  const choices: ForecastChoice[] = [{ voyage, asPrepared }]
  if (flags.against ?? flags.with) choices.push({ voyage: flags.against ?? voyage, commands, asPrepared })
  const ventures = choices.map((choice) => ventureFor(campaign, choice))
  const names = ventures.map(({ state, voyageId }, place) => {
    const { name } = find(state.voyages, voyageId, 'voyage')
    return choices[place]!.commands?.length ? `${name}, after the script` : name
  })
  const forecasts = ventures.map((venture) => runForecast(venture, voyages, seed))

  if (flags.json) return sayJson(forecasts.map((forecast, place) => ({ name: names[place], ...asJson(forecast) })))
  const rows = forecasts.map(forecastRows)
  const table = rows[0]!.map(({ label }, row) => [label, ...rows.map((column) => rowWords(column[row]!))])
  const how = isUneven ? ', ignoring prepared days because only one voyage has them' : ''
  say([`From ${counted(voyages, 'voyage')}${how}:`, ...columns([['', ...names], ...table])].join('\n'))
}

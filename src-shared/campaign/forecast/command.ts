import * as z from 'zod'
import { plain } from '../../basics/lookup'
import { counted } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import { voyageMeant, whichVoyage } from '../../sea/voyages/plan'
import { MOST_VOYAGES, runForecast, USUAL_VOYAGES, ventureOf } from './forecast'
import { forecastRows, rowWords } from './words'
import { say } from '../../basics/text/say'

/** Writes the odds in the log, and changes nothing else. */
export const forecastVoyage = rule(
  {
    ...whichVoyage,
    voyages: z.int().min(1).max(MOST_VOYAGES).default(USUAL_VOYAGES),
    seed: z.int32().default(1),
    asPrepared: z.boolean().default(true),
  },
  (state, { voyages, seed, asPrepared, ...which }, table) => {
    const voyage = plain(voyageMeant(state, which))
    for (const row of forecastRows(runForecast(ventureOf(plain(state), voyage, { asPrepared }), voyages, seed)))
      table.note(`${row.label}: ${rowWords(row)}.`)
    table.log(say`Forecast ${voyage}, from ${counted(voyages, 'voyage')}.`)
  },
)

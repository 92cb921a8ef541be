import * as z from 'zod'
import { plain } from '../../basics/lookup'
import { counted } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import { voyageMeant, whichVoyage } from '../../sea/voyages/plan'
import { MOST_VOYAGES, runForecast, USUAL_VOYAGES, ventureOf } from './forecast'
import { forecastRows, rowWords } from './words'
import { say } from '../../basics/text/say'

export const forecastVoyage = rule(
  {
    ...whichVoyage,
    voyages: z.int().min(1).max(MOST_VOYAGES).default(USUAL_VOYAGES).describe('How many times to simulate the voyage.'),
    seed: z.int32().default(1).describe("The seed of the forecast's own dice."),
    asPrepared: z.boolean().default(true).describe('Uses the prepared days. With false, every day is rolled.'),
  },
  (state, { voyages, seed, asPrepared, ...which }, table) => {
    const voyage = plain(voyageMeant(state, which))
    for (const row of forecastRows(runForecast(ventureOf(plain(state), voyage, { asPrepared }), voyages, seed)))
      table.note(`${row.label}: ${rowWords(row)}.`)
    table.log(say`Made a forecast for ${voyage}, from ${counted(voyages, 'simulated voyage')}.`)
  },
)

import * as z from 'zod'
import { COMPASS } from '../basics/compass'
import { oneOf } from '../basics/fields'

export const WINDS = ['calm', 'low', 'light', 'strong'] as const
export const RAINS = ['none', 'light', 'heavy'] as const
export const SKIES = ['clear', 'overcast', 'fog'] as const

/** One day's weather. Whether it is a storm follows from the wind and the rain. */
export const Weather = z.strictObject({
  /** Fahrenheit, above or below what is normal for the season. */
  degrees: z.int().min(-1_000_000).max(1_000_000),
  wind: oneOf(WINDS),
  /** Where the wind blows to. */
  toward: oneOf(COMPASS),
  rain: oneOf(RAINS),
  sky: oneOf(SKIES),
  /** Counts only in a storm. */
  isTropical: z.boolean(),
})
export type Weather = z.output<typeof Weather>

export const FAIR: Weather = { degrees: 0, wind: 'light', toward: 'N', rain: 'none', sky: 'clear', isTropical: false }

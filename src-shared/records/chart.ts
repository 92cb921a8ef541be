import * as z from 'zod'
import { LIMITS } from '../basics/limits'
import { Picture } from './pictures'

/** Miles east and south of the chart's top left corner. The sea goes on past its edges. */
export const Point = z.strictObject({ x: z.number(), y: z.number() })
export type Point = z.output<typeof Point>

const coordinate = z.number().min(-LIMITS.figure).max(LIMITS.figure)

/** A command's field for one. */
export const point = z.strictObject({ x: coordinate, y: coordinate })

export const chartWidth = z.number().min(1).max(100_000)

export const Chart = z.strictObject({
  /** Null for a plain sea. */
  picture: Picture.nullable().default(null),
  widthMiles: chartWidth.default(1200),
})
export type Chart = z.output<typeof Chart>

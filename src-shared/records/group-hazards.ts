import * as z from 'zod'

/** In the order of the book's d20 table. */
export const GROUP_KINDS = ['conflict', 'fire', 'fog', 'infestation', 'storm'] as const
export type GroupKind = (typeof GROUP_KINDS)[number]

export const GROUP_RESULTS = ['total-success', 'success', 'failure', 'total-failure'] as const
export type GroupResult = (typeof GROUP_RESULTS)[number]

/** A hazard that is faced with a group check. */
export const GroupHazard = z.strictObject({ kind: z.enum(GROUP_KINDS), dc: z.int().min(0).max(100) })
export type GroupHazard = z.output<typeof GroupHazard>

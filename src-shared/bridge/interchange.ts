export type InterchangeCalls = Record<never, never>
export const INTERCHANGE_CALLS = [] as const

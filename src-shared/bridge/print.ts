export type PrintCalls = Record<never, never>
export type PrintEvents = Record<never, never>
export const PRINT_CALLS = [] as const

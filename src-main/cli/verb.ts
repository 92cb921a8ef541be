export interface Flag {
  /** The word for its value in the help, such as NAME. A flag without one is a switch. */
  value?: string
  short?: string
  /** It may be given several times, and arrives as a list. */
  multiple?: boolean
  help: string
}

export interface Verb {
  /** All are required, and come to `run` in this order, followed by the flags. */
  operands: string[]
  flags?: Record<string, Flag>
  help: string
  /** Imported only when used, so that no verb pays for another. */
  load(): Promise<{ run(...given: never[]): Promise<void> }>
}

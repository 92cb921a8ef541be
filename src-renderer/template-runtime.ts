import { toDisplayString as plainString } from 'vue'

// Compiled templates take Vue's helpers from here, so that this one rule holds for every `{{ text }}` in the window.
export * from 'vue'

/** An amount may wrap between its coins, but never between a number and its coin. */
export function toDisplayString(value: unknown): string {
  return plainString(value).replace(/(?<=\d) (?=[pgesc]p\b)/g, '\u00A0')
}

/** An object from someone else's file, where any field may hold anything. */
export type Loose = Record<string, unknown>

export function isLoose(value: unknown): value is Loose {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function fieldsOf(value: unknown): Loose {
  return isLoose(value) ? value : {}
}

/** People write a list of one as the thing itself. */
export function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : value == null ? [] : [value]
}

export function wordsOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : ''
}

export function isBlank(value: unknown): boolean {
  return value == null || (typeof value === 'string' && /^(?:|[-–—]|n\/a)$/i.test(value.trim()))
}

/** Closes up line breaks and runs of spaces. Single spaces are not matched, which spares long texts the work. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, ' ').trim()
}

/** A number that a file keeps as text, as a number. Anything else is returned as it is. */
export function numeric(value: unknown): unknown {
  return typeof value === 'string' && /^[-+]?\d{1,15}(?:\.\d{1,15})?$/.test(value.replace(/^ *([-+]?) */, '$1').trim())
    ? Number(value.replaceAll(' ', ''))
    : value
}

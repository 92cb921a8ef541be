import type * as z from 'zod'
import { LIMITS } from '../../basics/limits'
import { clipped, figure } from '../../basics/text/words'
import type { TextBlock } from '../../records/designs'
import { NOT_GIVEN, type Finding } from './found'
import { isBlank, oneLine } from './loose'
import { leadingNumber } from './prose/numbers'

const LONGEST_ORIGINAL = 600

/** Checks one ship's figures as they are read, and keeps what the GM should be shown about them. */
export class Notes {
  readonly findings: Finding[] = []

  add(kind: Finding['kind'], label: string, outcome: string, original: unknown = ''): void {
    const text = typeof original === 'string' ? original : JSON.stringify(original)
    this.findings.push({ kind, figure: label, outcome, original: clipped(text, LONGEST_ORIGINAL) })
  }

  missing(label: string, original = ''): null {
    this.add('missing', label, NOT_GIVEN, original)
    return null
  }

  unusable(label: string, original: unknown): null {
    this.add('odd', label, 'This could not be read, so it was left blank', original)
    return null
  }

  /** The value if a design can hold it, and otherwise null. */
  checked<T>(label: string, field: z.ZodType<T>, value: unknown, original: unknown): T | null {
    const result = value == null ? null : field.safeParse(value)
    return result?.success ? result.data : this.unusable(label, original)
  }

  /** A figure that may be absent, a number, or words that hold one. */
  optional(
    label: string,
    field: z.ZodType<number | null>,
    given: unknown,
    read: (text: string) => number | null = leadingNumber,
    show: (value: number) => string = figure,
  ): number | null {
    if (isBlank(given)) return null
    if (typeof given !== 'string') return this.checked(label, field, given, given)
    const value = this.checked(label, field, read(given), given)
    if (value !== null && String(value) !== given.trim()) this.add('read', label, show(value), given)
    return value
  }

  /** Reads a figure that every ship should have, and flags it if it is missing. */
  expected(...[label, field, given, ...rest]: Parameters<Notes['optional']>): number | null {
    return isBlank(given) ? this.missing(label) : this.optional(label, field, given, ...rest)
  }

  name(label: string, given: string, otherwise: string): string {
    const line = oneLine(given)
    if (line.length > LIMITS.nameLength) this.add('odd', label, `Cut to ${LIMITS.nameLength} characters`, line)
    return clipped(line, LIMITS.nameLength) || otherwise
  }

  text(label: string, given: string): string {
    if (given.length > LIMITS.textLength)
      this.add('odd', label, `Cut to ${figure(LIMITS.textLength)} characters`, given)
    return clipped(given, LIMITS.textLength)
  }

  textBlocks(label: string, given: TextBlock[]): TextBlock[] {
    return this.list(label, given).map(({ name, text }) => ({
      name: this.name(label, name, ''),
      text: this.text(label, text),
    }))
  }

  list<T>(label: string, items: T[]): T[] {
    const most = LIMITS.componentsInDesign
    if (items.length > most) this.add('odd', label, `Only the first ${most} of ${figure(items.length)} were taken`)
    return items.slice(0, most)
  }
}

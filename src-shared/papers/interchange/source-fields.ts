import { LIMITS } from '../../basics/limits'
import { clipped } from '../../basics/text/words'
import { isLoose, wordsOf, type Loose } from './loose'
import type { SourceText } from './unread'

/** Keys that hold no rule of the game, or that the reader takes whole, and how the format's text is made plain. */
export interface FieldRules {
  isPassedOver(path: string): boolean
  plain(text: string): string
}

/** Every field of decoded JSON that may hold a number or an attack, as a line such as "hull.mt: 20". */
export function sourceFields(given: Loose, rules: FieldRules, label = ''): SourceText[] {
  const found: SourceText[] = []
  function visit(value: unknown, path: string, units: string, name: string): void {
    if (Array.isArray(value)) return value.forEach((item) => visit(item, path, units, name))
    if (isLoose(value)) {
      const called = name || (path && clipped(rules.plain(wordsOf(value.name)), LIMITS.nameLength))
      for (const [key, inner] of Object.entries(value)) {
        // An id or an index in the path would be taken for a number.
        const further = /\d/.test(key) ? path : path ? `${path}.${key}` : key
        if (!rules.isPassedOver(further)) visit(inner, further, wordsOf(value.units), called)
      }
    } else if (/\d|attack/i.test(wordsOf(value))) {
      const text = `${path}: ${rules.plain(wordsOf(value))} ${units}`.trim()
      found.push({ label: name || `Field "${path.split('.')[0]}"`, text })
    }
  }
  visit(given, '', '', label)
  return found
}

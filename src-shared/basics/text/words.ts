/** Made when first needed, as it takes a tenth of a short command's time. */
let grouped: Intl.NumberFormat | undefined

/** 1500 reads "1,500". */
export function figure(value: number): string {
  if (Number.isInteger(value) && value > -1000 && value < 1000) return String(value)
  return (grouped ??= new Intl.NumberFormat('en-US', { maximumFractionDigits: 3 })).format(value)
}

/** The reverse; null for what is no number. Commas count only in threes, so that "1,5" is never 15. */
export function readFigure(typed: string): number | null {
  const text = typed.trim().replace('−', '-')
  return /^[-+]?([1-9]\d{0,2}(,\d{3})+|\d*)(\.\d*)?$/.test(text) && /\d/.test(text)
    ? Number(text.replaceAll(',', ''))
    : null
}

/** A modifier as the books print it, with a true minus sign. */
export function signed(value: number): string {
  return `${value < 0 ? '−' : '+'}${figure(Math.abs(value))}`
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`
}

/** "a, b and c" */
export function listed(items: readonly string[], last: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`
}

/** Each name once, with how often it comes: "Ballista ×4". */
export function tallied(names: readonly string[]): string[] {
  const times = new Map<string, number>()
  for (const name of names) times.set(name, (times.get(name) ?? 0) + 1)
  return [...times].map(([name, count]) => (count > 1 ? `${name} ×${figure(count)}` : name))
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** "first-mate" reads "first mate". */
export function spelledOut(id: string): string {
  return id.replaceAll('-', ' ')
}

/** The form in which two names count as the same: any letter case, spacing or style of apostrophe. */
export function folded(name: string): string {
  return name.normalize('NFC').toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim()
}

/** Repeats a user's text in a message without letting it swamp the message. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`
}

/** A search: every word typed must be there, in any order. */
export function hasWords(text: string, typed: string): boolean {
  const searched = folded(text)
  return folded(typed)
    .split(' ')
    .every((word) => searched.includes(word))
}

/** With one full stop at its end, unless it is empty. */
export function ended(words: string): string {
  return words && `${words.replace(/\.$/, '')}.`
}

export function clipped(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, '')}…` : text
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`
}

/** For a phrase that goes on from another. Only its first letter changes, so "°F" and names keep their capitals. */
export function uncapitalised(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1)
}

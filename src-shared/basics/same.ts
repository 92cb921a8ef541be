/** For plain data, whatever the order of its fields. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false
  const [left, right] = [a, b] as Record<string, unknown>[]
  for (const key in left) if (!isSame(left[key], right![key])) return false
  for (const key in right) if (right[key] !== undefined && left![key] === undefined) return false
  return true
}

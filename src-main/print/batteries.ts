import type { StatPart } from '@shared/papers/stat-block/model'

/**
 * Identical weapons together, at most `most` at a time, in the order in which the first of each comes. Any other part
 * stands alone. `alike` gives anything more that they must have in common.
 */
export function batteries(parts: readonly StatPart[], most: number, alike?: (part: StatPart) => string): StatPart[][] {
  const all: StatPart[][] = []
  const open = new Map<string, StatPart[]>()
  for (const part of parts) {
    const key =
      part.kind === 'weapon' ? [part.kindName, part.ac, part.text, part.prose, alike?.(part)].join('\n') : part.id
    const battery = open.get(key)
    if (battery && battery.length < most) battery.push(part)
    else open.set(key, all[all.push([part]) - 1]!)
  }
  return all
}

/** "Ballista 1–4", or "Ballista 1, 3, 4". */
export function batteryName(battery: readonly StatPart[]): string {
  const { name, kindName } = battery[0]!
  if (battery.length === 1) return name
  const numbers = battery.map((part) => Number(part.name.slice(kindName.length)))
  const isRun = numbers.length > 2 && numbers.every((number, index) => number === numbers[0]! + index)
  return `${kindName} ${isRun ? `${numbers[0]}–${numbers.at(-1)}` : numbers.join(', ')}`
}

/** `Map.groupBy`, which the command line cannot count on: Node 20 lacks it. */
export function groupedBy<Thing, Key>(things: readonly Thing[], keyOf: (thing: Thing) => Key): Map<Key, Thing[]> {
  const groups = new Map<Key, Thing[]>()
  for (const thing of things) {
    const key = keyOf(thing)
    if (!groups.has(key)) groups.set(key, [])
    groups.get(key)!.push(thing)
  }
  return groups
}

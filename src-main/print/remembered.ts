/** The printer stays open for hours, so what it remembers is dropped once there is this much of it. */
const MOST_REMEMBERED = 20_000

export function remembered<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>()
  return (key) => {
    let value = known.get(key)
    if (value === undefined) {
      if (known.size >= MOST_REMEMBERED) known.clear()
      known.set(key, (value = work(key)))
    }
    return value
  }
}

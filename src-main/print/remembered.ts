/** The printer stays open for hours, so what it remembers is dropped once there are `most` things. */
export function remembered<Key, Value>(work: (key: Key) => Value, most = 20_000): (key: Key) => Value {
  const known = new Map<Key, Value>()
  return (key) => {
    let value = known.get(key)
    if (value === undefined) {
      if (known.size >= most) known.clear()
      known.set(key, (value = work(key)))
    }
    return value
  }
}

/** For pieces of a layout that many cards share, such as an undamaged helm. The arguments must be plain data. */
export function reused<Given extends unknown[], Value>(lay: (...given: Given) => Value): (...given: Given) => Value {
  const laid = remembered((json: string) => lay(...(JSON.parse(json) as Given)), 500)
  return (...given) => laid(JSON.stringify(given))
}

/** The printer stays open for hours, so what it remembers is dropped once there are `most` things. */
export function remembered<Given, Value>(
  work: (given: Given) => Value,
  most = 5000,
  keyOf?: (given: Given) => string,
): (given: Given) => Value {
  const known = new Map<Given | string, Value>()
  return (given) => {
    const key = keyOf ? keyOf(given) : given
    let value = known.get(key)
    if (value === undefined) {
      if (known.size >= most) known.clear()
      known.set(key, (value = work(given)))
    }
    return value
  }
}

/** For pieces of a layout that many cards share, such as an undamaged helm. The arguments must be plain data. */
export function reused<Given extends unknown[], Value>(lay: (...given: Given) => Value): (...given: Given) => Value {
  const laid = remembered((given: Given) => lay(...given), 500, JSON.stringify)
  return (...given) => laid(given)
}

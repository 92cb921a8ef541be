interface CacheOptions<Given, Input> {
  /** For a value that is told apart by its content. */
  keyOf?: (given: Given) => string
  /** How many text keys it keeps before it starts again. An object's result is kept as long as the object is. */
  most?: number
  /** False for something that may still change, such as a working copy. Its result is not kept. */
  isFixed?: (given: Given, input: Input) => boolean
  isSameInput?: (a: Input, b: Input) => boolean
}

/** Remembers the result for each first argument, and works it out again when the second is another one. */
export function cached<Given, Value, Input = void>(
  work: (given: Given, input: Input) => Value,
  { keyOf, most = 5000, isFixed, isSameInput = Object.is }: CacheOptions<Given, Input> = {},
): (given: Given, input: Input) => Value {
  const byObject = new WeakMap<object, { input: Input; value: Value }>()
  const byValue = new Map<unknown, { input: Input; value: Value }>()
  return (given, input) => {
    const key = keyOf ? keyOf(given) : given
    const isObject = typeof key === 'object' && key !== null
    const known = isObject ? byObject.get(key) : byValue.get(key)
    if (known && (known.input === input || isSameInput(known.input, input))) return known.value
    const value = work(given, input)
    if (isFixed?.(given, input) === false) return value
    if (byValue.size >= most) byValue.clear()
    if (isObject) byObject.set(key, { input, value })
    else byValue.set(key, { input, value })
    return value
  }
}

/** A cache for any number of arguments that are plain data, such as a piece of a layout that many cards share. */
export function cachedByContent<Given extends unknown[], Value>(
  work: (...given: Given) => Value,
): (...given: Given) => Value {
  const known = cached((given: Given) => work(...given), { most: 500, keyOf: JSON.stringify })
  return (...given) => known(given)
}

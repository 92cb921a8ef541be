export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)]

export const median = (values) => quantile(values, 0.5)

/** Prints each thing measured in two ways, and the second over the first. */
export function printRatios(unit, [firstName, first], [secondName, second]) {
  const row = (job) => ({
    [`${firstName}, ${unit}`]: +first[job].toFixed(1),
    [`${secondName}, ${unit}`]: +second[job].toFixed(1),
    ratio: +(second[job] / first[job]).toFixed(2),
  })
  console.table(Object.fromEntries(Object.keys(first).map((job) => [job, row(job)])))
}

/** A new seed for each run, so that nothing can be tuned to one campaign. Set SEED to repeat a run. */
export const SEED = Number(process.env.SEED ?? Date.now() % 1_000_000)

/** If the lower bound is above the upper one, the lower one is used. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value))
}

/** Keeps fractions, but not the dust that floating point leaves in them. */
export function tidy(value: number): number {
  return Math.round(value * 1e6) / 1e6
}

/** The greatest of 1, 2, 5, 10, 20, 50 and so on that is no more than the value: a length for a scale or a grid. */
export function roundStep(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value))
  return [5, 2, 1].map((step) => step * power).find((step) => step <= value) ?? power
}

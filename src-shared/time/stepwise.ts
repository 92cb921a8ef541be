/** Long work that pauses after each step, so that the window can draw between steps. */
export type Stepwise<Outcome> = Generator<void, Outcome, void>

/** Does all the steps now. */
export function finished<Outcome>(work: Stepwise<Outcome>): Outcome {
  let step = work.next()
  while (!step.done) step = work.next()
  return step.value
}

import { askDicePreference } from '../stores/preferences'

/** Choosing real dice turns the dice dialog back on, if the GM had turned it off. */
export function readyDice(): void {
  askDicePreference().value = true
}

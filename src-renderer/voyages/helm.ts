import { askDicePreference } from '../stores/preferences'

/** Asking for the players' dice means being asked, even by a GM who has turned the dice dialog off. */
export function readyDice(): void {
  askDicePreference().value = true
}

import { readFigure } from '@shared/basics/text/words'

const wordsOf = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean)

/** "17, 4 12" as results in order. A dash leaves that one to be rolled, and anything else goes as typed, to be refused by name. */
export function typedDice(text: string): (number | null)[] {
  return wordsOf(text).map((word) => (word === '-' ? null : (readFigure(word) ?? (word as never))))
}

/** What is left of the typed results, once some rolls have been made. */
export function diceLeft(text: string, made: readonly number[] = []): string {
  return wordsOf(text).slice(made.length).join(' ')
}

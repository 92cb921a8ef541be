import { readFigure } from '@shared/basics/text/words'

/** "17, 4 12" as results in order. A dash leaves that one to be rolled, and anything else goes as typed, to be refused by name. */
export function typedDice(text: string): (number | null)[] {
  return text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((word) => (word === '-' ? null : (readFigure(word) ?? (word as never))))
}

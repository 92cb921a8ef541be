import type { Design } from '../../../records/designs'
import { readMph, readPrice, readTons } from './measures'
import { leadingNumber, NUMBER, pattern } from './numbers'
import { statedFigure } from './statements'

const ONLY_A_FIGURE = pattern(String.raw`^(?:• )?[a-z ()]{2,20}:? ${NUMBER}(?: ?(?:mph|tons?|gp))?$`)
const NO_FIGURE = /^(?:• )?[a-z ()]{2,20}: ?(?:[-–—]|n\/a)$/i

/** A text without the lines that give nothing or only repeat her figures, which a refit or a change of crew would make untrue. */
export function withoutRestated(text: string, design: Design): string {
  const hull = design.components[0]
  const held = [
    ['crew', leadingNumber, design.crew],
    ['passengers', leadingNumber, design.passengers],
    ['cargo', readTons, design.cargoTons],
    ['pace', readMph, design.mph],
    ['price', readPrice, design.price],
    ['ac', leadingNumber, hull?.ac],
    ['hp', leadingNumber, hull?.hp],
    ['threshold', leadingNumber, hull?.threshold],
  ] as const
  const restates = (line: string): boolean =>
    ONLY_A_FIGURE.test(line)
      ? held.some(([about, read, value]) => value != null && read(statedFigure([line], about)?.figure ?? '') === value)
      : NO_FIGURE.test(line)
  const lines = text.split('\n')
  // In a longer stat block, the same lines stand under the headings of her components.
  const end = lines.findIndex((line) => !restates(line))
  return end < 0 ? '' : lines.slice(end).join('\n')
}

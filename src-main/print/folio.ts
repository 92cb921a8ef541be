import { figure } from '@shared/basics/text/words'
import { ASIDE } from './card/styles'
import type { Mark } from './marks'
import { label } from './type/fitting'

export interface Folio {
  noun: 'Card' | 'Page'
  index: number
  count: number
}

/** The line at the foot of a card or a page, with its baseline at 0. */
export function folio({ noun, index, count }: Folio, width: number): Mark[] {
  return count > 1 ? [label(`${noun} ${figure(index + 1)} of ${figure(count)}`, ASIDE, width, 0, 'right')] : []
}

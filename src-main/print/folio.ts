import { figure } from '@shared/basics/text/words'
import { ASIDE, CAPTION } from './card/styles'
import type { Mark } from './marks'
import { label } from './type/fitting'

export interface Folio {
  noun: 'Card' | 'Page'
  index: number
  count: number
  hasSecrets: boolean
}

/** The line at the foot of a card or a page, with its baseline at 0. */
export function folio({ noun, index, count, hasSecrets }: Folio, width: number): Mark[] {
  return [
    ...(hasSecrets ? [label('GM’S COPY', CAPTION, 0, 0)] : []),
    ...(count > 1 ? [label(`${noun} ${figure(index + 1)} of ${figure(count)}`, ASIDE, width, 0, 'right')] : []),
  ]
}

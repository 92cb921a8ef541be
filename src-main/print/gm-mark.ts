import { gap, type Row, type TextStyle } from './marks'
import { label, widthOf } from './type/fitting'

const WORDS = 'GM’S COPY'
const STYLE: TextStyle = { font: 'bold', size: 7.5, ink: 'accent' }
const HEIGHT = 11
export const GM_MARK_WIDTH = 44

/** The stamp at the top of every card and page that holds a secret. Without one it takes no room. */
export function gmMark(hasSecrets: boolean | undefined, above = 0): Row {
  if (!hasSecrets) return gap(0)
  const width = GM_MARK_WIDTH
  const pen = { fill: 'paper', stroke: 'accent', weight: 1 } as const
  return {
    height: above + HEIGHT + 1,
    marks: [
      { kind: 'box', x: 0, y: above, width, height: HEIGHT, radius: 2, pen },
      label(WORDS, STYLE, (width - widthOf(WORDS, STYLE)) / 2, above + 8),
    ],
  }
}

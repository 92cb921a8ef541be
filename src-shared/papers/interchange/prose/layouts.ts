const LABELS = String.raw`speed|(?:travel )?pace|crew|passengers|cargo(?: capacity| \(tons\))?|cost|price|ac|hp|damage threshold`

const LABEL = new RegExp(`^(?:${LABELS}):?$`, 'i')
const BEFORE_A_LABEL = new RegExp(String.raw`(?:[;,]| [|•·]) (?=(?:${LABELS}): ?\d)`, 'i')

const cellsOf = (line = ''): string[] => line.split(' | ')
const labelling = (label: string, figure: string): string => `${label.replace(/:$/, '')}: ${figure}`

/** Gives each figure a labelled line, where a writer has put it in a table, under its label or beside others. */
export function figureToALine(lines: readonly string[]): string[] {
  return lines.flatMap((line, place) => {
    const [cells, below] = [cellsOf(line), cellsOf(lines[place + 1])]
    if (cells.length === 2 && LABEL.test(cells[0]!) && /^[\d¼½¾]/.test(cells[1]!))
      return labelling(cells[0]!, cells[1]!)
    // A table of several ships does not say which row is hers.
    const hasOneRow = cells.length === 1 || cellsOf(lines[place + 2]).length !== cells.length
    if (cells.length === below.length && hasOneRow && cells.some((cell) => LABEL.test(cell))) {
      return cells.map((cell, column) => labelling(cell, below[column]!))
    }
    return line.split(BEFORE_A_LABEL)
  })
}

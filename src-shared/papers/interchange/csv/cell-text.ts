/** What a spreadsheet would run as a formula, behind any apostrophes of its own. */
export const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/

/** Takes off the one apostrophe that an export puts before such text. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell
}

// The recogniser asks this of every text, so it imports nothing of the reader.

const MARKS = String.raw`[ \t*_:.|]{0,12}`
const label = (words: string): RegExp => new RegExp(String.raw`(?<![a-z])(?:${words})${MARKS}(?:\r?\n\s{0,9})?\d`, 'i')

const AC = label('armou?r class|AC')
const HP = label('hit points|hull points|HP')
const OF_A_SHIP = label('creature capacity|cargo capacity|travel pace|damage threshold')
const IN_A_ROW = /^[^\n]{0,200}\d[^\n]{0,200}[,;\t]/

/** Whether a text has the labelled lines of a stat block. A ledger's memo may name such stats, but inside a row. */
export function hasStatLines(text: string): boolean {
  const isStated = (wanted: RegExp): boolean => {
    const at = text.search(wanted)
    return at >= 0 && !IN_A_ROW.test(text.slice(text.lastIndexOf('\n', at) + 1, at))
  }
  return [AC, HP, OF_A_SHIP].filter((wanted) => wanted.test(text)).length >= 2 && [AC, HP, OF_A_SHIP].some(isStated)
}

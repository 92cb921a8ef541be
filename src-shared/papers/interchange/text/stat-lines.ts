// The recogniser asks this of every text, so it imports nothing of the reader.

const MARKS = String.raw`(?:[ \t*_:.|]|</?\w{1,6}>){0,12}(?:\r?\n\s{0,9})?`
const label = (words: string): RegExp => new RegExp(String.raw`(?<![a-z])(?:${words})${MARKS}[\d—]`, 'i')

const LABELS = [
  label('armou?r class|AC'),
  label('hit points|hull points|HP'),
  label('(?:creature|cargo) capacity|damage threshold|crew'),
  label('pace|speed'),
]
const TABLE_OF_STATS = /[|\t][ *]{0,4}(?:AC|armou?r class)[ *]{0,9}[|\t][ *]{0,9}(?:HP|hit points)\b/i
const ROW_LENGTH = 200

/** A ledger's memo may name a stat, but it stands in a row, after a date or an amount. */
function isInRow(text: string, at: number): boolean {
  const before = text.slice(text.lastIndexOf('\n', at) + 1, at)
  return before.length < ROW_LENGTH && /\d.*[,;\t]/.test(before)
}

/** Whether a text has the labelled lines of a stat block, or a table of such stats. */
export function hasStatLines(text: string): boolean {
  const places = LABELS.map((wanted) => text.search(wanted)).filter((at) => at >= 0)
  return (places.length >= 2 && places.some((at) => !isInRow(text, at))) || TABLE_OF_STATS.test(text)
}

import Papa from 'papaparse'

export const SEPARATORS = [',', ';', '\t', '|']

/** A cell that is properly in quotation marks, or else one that only starts with one. */
const OPENS_WITH_QUOTE = /(?<=^|\t)(?:(?:"[^"\t]*(?:""[^"\t]*)*"|"[^"\n]*(?:""[^"\n]*)*")(?=\t|$)|("[^\t\n]*))/gm

/** Many programs write tabs with no quoting at all, so that `"Salty" Pete` is one cell as it stands. */
function withQuotesKept(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(OPENS_WITH_QUOTE, (cell, bare?: string) => (bare ? `"${bare.replaceAll('"', '""')}"` : cell))
}

/** Line ends of two kinds in one file would otherwise join two rows. */
function withOneLineEnd(text: string): string {
  return text.replace(/("[^"]*")|\r\n?/g, (_, inQuotes?: string) => inQuotes ?? '\n')
}

export function splitText(text: string, separator: string, mostRows: number): Papa.ParseResult<string[]> {
  const tidy = separator === '\t' ? withQuotesKept(text) : withOneLineEnd(text)
  return Papa.parse<string[]>(tidy, { delimiter: separator, newline: '\n', preview: mostRows })
}

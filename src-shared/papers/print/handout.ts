import type { Portrait } from '../stat-block/model'

export interface TableColumn {
  label: string
  /** Numbers are aligned to the right, and a blank is kept wide enough for pencil. */
  kind?: 'figures' | 'name' | 'blank'
}

export interface TableText {
  /** Tables given the same list line up. A column with nothing in it is left out, unless it is a blank. */
  columns: TableColumn[]
  rows: string[][]
  total?: string[]
}

export interface Fact {
  label: string
  value: string
}

export type HandoutSection =
  | { kind: 'heading'; text: string }
  /** A lead is a few bold words that run into the text. */
  | { kind: 'paragraph'; lead?: string; text: string }
  /** A band of up to six figures. */
  | { kind: 'facts'; facts: Fact[] }
  | ({ kind: 'table' } & TableText)
  /** Ruled lines to write on. */
  | { kind: 'lines'; count: number; /** Only as many as the page has room for. */ isSpare?: boolean }
  | { kind: 'signatures'; labels: string[] }

/** A titled document that flows over as many pages as it needs, with each table's head repeated. */
export interface Handout {
  /** What kind of paper it is, set small above the title. */
  kind: string
  title: string
  subtitle: string
  /** A ship to show beside the title. */
  likeness?: Portrait
  sections: HandoutSection[]
  /** Marks each page "GM's copy". */
  hasSecrets?: boolean
  /** On its side, for a table of many columns. */
  isWide?: boolean
}

export function figures(...labels: string[]): TableColumn[] {
  return labels.map((label) => ({ label, kind: 'figures' }))
}

/** A table under its heading, or nothing if it has no rows. */
export function titledTable(title: string, table: TableText): HandoutSection[] {
  return table.rows.length === 0
    ? []
    : [
        { kind: 'heading', text: title },
        { kind: 'table', ...table },
      ]
}

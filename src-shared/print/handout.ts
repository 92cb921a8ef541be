export interface TableColumn {
  label: string
  /** Figures stand to the right, and a blank is kept wide enough for pencil. */
  kind?: 'figures' | 'name' | 'blank'
}

export interface TableText {
  columns: TableColumn[]
  rows: string[][]
  total?: string[]
}

export interface Fact {
  label: string
  value: string
}

export type Passage =
  | { kind: 'heading'; text: string }
  /** A lead is a few bold words that run into the text. */
  | { kind: 'paragraph'; lead?: string; text: string }
  /** A band of up to six figures. */
  | { kind: 'facts'; facts: Fact[] }
  | ({ kind: 'table' } & TableText)
  /** Ruled lines to write on. */
  | { kind: 'lines'; count: number }
  | { kind: 'signatures'; labels: string[] }

/** A titled document that flows over as many pages as it needs, with each table's head repeated. */
export interface Handout {
  /** What kind of paper it is, set small above the title. */
  kind: string
  title: string
  subtitle: string
  passages: Passage[]
  /** Marks each page "GM's copy". */
  hasSecrets?: boolean
  /** On its side, for a table of many columns. */
  isWide?: boolean
}

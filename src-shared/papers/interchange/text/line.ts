import type { Stat } from './labels'

/** One heading, stat or paragraph, without its markup, however many lines of the file it took. */
export interface Line {
  text: string
  /** Its place among the lines of the file. */
  at: number
  /** For a heading: from 1 to 6 as Markdown marks it, or UNMARKED. */
  level?: number
  /** The name that a paragraph opens with, such as a trait's. It is not part of `text`. */
  lead?: string
  /** For a labelled line, such as "Armor Class 15". */
  stat?: Stat
  /** It stood after a blank line or a bullet, so it is unlikely to go on from the line before. */
  isApart?: boolean
  /** A box that held a stat block closed just before it. */
  isAfterFrame?: boolean
}

export const UNMARKED = 7

export function wholeText({ lead, text }: Pick<Line, 'lead' | 'text'>): string {
  return lead ? `${lead}. ${text}`.trim() : text
}

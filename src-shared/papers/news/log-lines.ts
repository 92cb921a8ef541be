import { folded } from '../../basics/text/words'
import type { Campaign } from '../../records/campaign'
import type { LogLine } from '../../records/log'
import type { Note } from '../../records/notes'
import type { State } from '../../records/state'
import { searchTexts } from './search-texts'

export interface LogFilter {
  text: string
  shipId: string | null
  kind: 'story' | 'all' | 'notes' | 'game-nights' | 'time'
}

/** A mark that has not been removed. */
export function isGameNight({ corrected }: Pick<State, 'corrected'>, { id, type }: LogLine): boolean {
  return type === 'game-night.mark' && !corrected[`line-${id}`]
}

export function noteOf({ notes }: Pick<State, 'notes'>, { papers }: LogLine): Note | undefined {
  return papers?.noteId === undefined ? undefined : notes[papers.noteId]
}

/** A line as it reads now: a note may have been rewritten or deleted since. */
export function lineText(state: Pick<State, 'notes'>, line: LogLine): string {
  const note = noteOf(state, line)
  if (!note) return line.summary
  return note.archived ? 'A deleted note' : note.text
}

const KINDS: Record<LogFilter['kind'], (state: State, line: LogLine) => boolean> = {
  // The story is picked out afterwards, since a fight's working lines are folded into it.
  story: () => true,
  all: () => true,
  notes: (state, line) => noteOf(state, line)?.archived === false,
  'game-nights': isGameNight,
  time: (_state, { type }) => type.startsWith('time.'),
}

/** Oldest first. With no filter it is the log itself, at no cost. Every word typed must be in the line or its details. */
export function filterLog({ state, log }: Campaign, { text, shipId, kind }: LogFilter): readonly LogLine[] {
  const words = folded(text).split(' ').filter(Boolean)
  if (words.length === 0 && shipId === null && (kind === 'all' || kind === 'story')) return log
  const isOfKind = KINDS[kind]
  const writtenText = searchTexts(log)
  return log.filter((line) => {
    const note = noteOf(state, line)
    if (!(shipId === null || line.ships.includes(shipId) || note?.shipId === shipId) || !isOfKind(state, line))
      return false
    const text = note ? folded(lineText(state, line)) : writtenText(line)
    for (const word of words) if (!text.includes(word)) return false
    return true
  })
}

/** A repair that has been reversed or amended has no bill any more. */
export function hasBill({ corrected }: Pick<State, 'corrected'>, { id, papers }: LogLine): boolean {
  return Boolean(papers?.bill?.length) && !corrected[`line-${id}`]
}

import type { Campaign } from '../campaign/campaign'
import type { LogLine } from '../campaign/log'
import type { State } from '../campaign/state'
import { folded } from '../text/words'
import type { Note } from './schema'

export interface LogFilter {
  text: string
  shipId: string | null
  kind: 'all' | 'notes' | 'game-nights' | 'time'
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
  all: () => true,
  notes: (state, line) => noteOf(state, line)?.archived === false,
  'game-nights': isGameNight,
  time: (_state, { type }) => type.startsWith('time.'),
}

/** Folding is most of the cost of a search, and a line never changes. */
const searched = new WeakMap<LogLine, string>()

function searchedText(state: State, line: LogLine): string {
  if (line.papers?.noteId) return folded(lineText(state, line))
  let text = searched.get(line)
  if (text === undefined) searched.set(line, (text = folded([line.summary, ...line.details].join(' '))))
  return text
}

/** Oldest first. With no filter it is the log itself, at no cost. Every word typed must be in the line or its working. */
export function filterLog({ state, log }: Campaign, { text, shipId, kind }: LogFilter): readonly LogLine[] {
  const words = folded(text).split(' ').filter(Boolean)
  if (words.length === 0 && shipId === null && kind === 'all') return log
  return log.filter((line) => {
    const note = noteOf(state, line)
    const isHers = shipId === null || line.ships.includes(shipId) || note?.shipId === shipId
    return isHers && KINDS[kind](state, line) && words.every((word) => searchedText(state, line).includes(word))
  })
}

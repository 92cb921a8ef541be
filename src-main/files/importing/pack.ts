import { attempt, refuse } from '@shared/basics/refusal'
import { figure, listed } from '@shared/basics/text/words'
import { latest } from '@shared/papers/interchange/foundry/pack'
import { parseJson } from '../json'

export interface Decoded {
  data: unknown
  /** What could not be decoded, in words for the report. */
  lost: string[]
}

const MOST_LINES = 100_000
const MOST_BROKEN = 10

/** A Foundry pack has one whole object on each line, where any other JSON has a bare bracket or an indented field. */
function isPack(text: string): boolean {
  return /^\s*\{ ?"[^\r\n]*[\r\n]\s*\{ ?"/.test(text) && !/^\s*\{[^\r\n]*[,[:] *[\r\n]/.test(text)
}

/** A line that a crash cut short costs only its own actor. */
function readPack(text: string, name: string): Decoded {
  const lines = text.split(/\r\n?|\n/, MOST_LINES + 1)
  if (lines.length > MOST_LINES) refuse(`${name} is past the limit of ${figure(MOST_LINES)} lines in a pack.`)
  const broken: string[] = []
  const entries = lines.flatMap((line, place) => {
    if (line.trim() === '') return []
    const entry = attempt(() => parseJson(line, `Line ${figure(place + 1)} of ${name}`))
    if (entry.ok) return [entry.value]
    if (broken.push(figure(place + 1)) > MOST_BROKEN) refuse(entry.message)
    return []
  })
  // With no line to go on, it was no pack after all, and the fault is told as for any JSON.
  const data = entries.length > 0 ? latest(entries) : parseJson(text, name)
  const lost = broken.length === 1 ? `line ${broken[0]}, which is` : `lines ${listed(broken)}, which are`
  return { data, lost: broken.length === 0 ? [] : [`${lost} not valid JSON`] }
}

/** JSON, or a pack of one actor a line. */
export function parseJsonOrPack(text: string, name: string): Decoded {
  return isPack(text) ? readPack(text, name) : { data: parseJson(text, name), lost: [] }
}

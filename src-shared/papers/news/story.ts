import type { LogLine } from '../../records/log'
import type { State } from '../../records/state'

/** All the lines of one fight or voyage, which the Log shows as one. */
export interface Episode {
  id: string
  kind: 'Fight' | 'Voyage'
  name: string
  /** Oldest first. */
  lines: LogLine[]
}

/** A line by itself, an episode's heading with its latest line, or a line inside an episode that is open. */
export interface LogRow {
  line: LogLine
  episode?: Episode
  isInside?: true
}

function episodeId({ papers }: LogLine): string | undefined {
  return papers?.encounterId ?? papers?.voyageId
}

function episodesIn(state: Pick<State, 'encounters' | 'voyages'>, lines: readonly LogLine[]): Map<string, Episode> {
  const episodes = new Map<string, Episode>()
  for (const line of lines) {
    const id = episodeId(line)
    const subject = id === undefined ? undefined : (state.encounters[id] ?? state.voyages[id])
    if (!subject) continue
    const kind = Object.hasOwn(state.encounters, subject.id) ? 'Fight' : 'Voyage'
    if (!episodes.has(subject.id)) episodes.set(subject.id, { id: subject.id, kind, name: subject.name, lines: [] })
    episodes.get(subject.id)!.lines.push(line)
  }
  return episodes
}

/** The story among these lines, newest first. An episode stands where its latest line does. */
export function storyRows(
  state: Pick<State, 'encounters' | 'voyages'>,
  lines: readonly LogLine[],
  open: ReadonlySet<string>,
): LogRow[] {
  const episodes = episodesIn(state, lines)
  const rows: LogRow[] = []
  for (let place = lines.length - 1; place >= 0; place--) {
    const line = lines[place]!
    const episode = episodes.get(episodeId(line) ?? '')
    if (!episode) {
      if (line.isStory) rows.push({ line })
    } else if (line === episode.lines.at(-1) && episode.lines.some(({ isStory }) => isStory)) {
      rows.push({ line, episode })
      if (open.has(episode.id))
        for (const inside of episode.lines.toReversed()) rows.push({ line: inside, isInside: true })
    }
  }
  return rows
}

import type { OlderFile } from '../migrations'
import { isStoryCommand } from '../story'
import { nameFinder, type NamedFile } from './names'

interface History {
  mentions?: string[]
  isForGm?: true
}

type Text = History & { text: string }
type News = Text & { ship: string | null; isSecret: boolean }

interface OldVoyage {
  id: string
  members: { shipId: string }[]
  sailed?: Record<string, { day: number; lines: Text[] }>
}

interface OldLine extends History {
  day: number
  type: string
  summary: string
  ships: string[]
  isStory?: true
  papers?: { digest?: { events: News[]; sums: News[] }; voyageId?: string }
}

interface OldFile {
  state: {
    ships?: Record<string, { title?: Text[] }>
    promises?: Record<string, History & { memo: string }>
    voyages?: Record<string, OldVoyage>
  }
  ledger: (History & { memo: string })[]
  log: OldLine[]
}

/** The voyage that one of these ships sailed on that day, or set out on the day after. */
function voyageOn(voyages: OldVoyage[], { type, day, mentions = [] }: OldLine): OldVoyage | undefined {
  const wanted = type === 'voyage.start' ? day + 1 : day
  return voyages.find(
    ({ members, sailed = {} }) =>
      members.some(({ shipId }) => mentions.includes(shipId)) &&
      Object.values(sailed).some((one) => one.day === wanted),
  )
}

/** Gives every stored sentence the ids of what it names, and says which lines of the log are story. */
export function addMentions(older: OlderFile): void {
  const { state, ledger, log } = older as unknown as OldFile
  const idsIn = nameFinder(older as unknown as NamedFile)
  function mark(item: History, text: string, more: string[] = []): void {
    const mentions = [...new Set([...more, ...idsIn(text)])]
    if (mentions.length > 0) item.mentions = mentions
  }

  const voyages = Object.values(state.voyages ?? {})
  const deeds = Object.values(state.ships ?? {}).flatMap(({ title = [] }) => title)
  const sailedLines = voyages.flatMap(({ sailed = {} }) => Object.values(sailed).flatMap(({ lines }) => lines))
  for (const item of [...deeds, ...sailedLines]) mark(item, item.text)
  for (const item of [...Object.values(state.promises ?? {}), ...ledger]) mark(item, item.memo)

  for (const line of log) {
    const digest = line.papers?.digest
    mark(line, line.summary, digest ? [] : line.ships)
    if (isStoryCommand(line.type)) line.isStory = true
    for (const news of [...(digest?.events ?? []), ...(digest?.sums ?? [])]) {
      const about = news.ship === null ? [] : idsIn(news.ship)
      mark(news, news.text, about)
      // News of a ship that cannot be traced cannot be shown to be free of secrets.
      if (news.isSecret || (news.ship !== null && about.length === 0)) news.isForGm = true
    }
    const voyage = /^voyage\.(start|sail|leave|end)$/.test(line.type) && voyageOn(voyages, line)
    if (voyage) line.papers = { ...line.papers, voyageId: voyage.id }
  }
}

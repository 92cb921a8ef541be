import { cached } from '../../basics/cache'

interface OldThing {
  id: string
  name: string
}

export interface NamedFile {
  state: Record<string, Record<string, OldThing> | undefined>
  log: { type: string; summary: string; details: string[] }[]
}

/** The kinds of thing that can be secret, each with the command that renamed one and what it wrote in the log. */
const KINDS = [
  ['ships', 'ship.rename', 'Renamed '],
  ['owners', 'owner.rename', 'Renamed the owner '],
  ['ports', 'port.edit', 'Renamed the port '],
  ['people', 'person.edit', 'Changed '],
] as const

/** Follows the renames from the latest back, so that each finds the thing under the name that it had then. */
function everyName({ state, log }: NamedFile): Map<string, Set<string>> {
  const ids = new Map<string, Set<string>>()
  const add = (name: string, id: string): void => void ids.set(name, (ids.get(name) ?? new Set<string>()).add(id))
  for (const [kind] of KINDS) for (const { id, name } of Object.values(state[kind] ?? {})) add(name, id)
  for (const { type, summary, details } of log.toReversed()) {
    const lead = KINDS.find(([, renamer]) => renamer === type)?.[2]
    if (!lead || !summary.startsWith(lead)) continue
    // Renaming a person renamed the owner of the same name too.
    const person = details.flatMap((detail) => /^Renamed from (.+)\.$/.exec(detail)?.[1] ?? [])[0]
    for (const [name, holders] of [...ids]) {
      const ending = ` to ${name}.`
      const was =
        type === 'person.edit'
          ? summary.startsWith(`${lead}${name}, `) && person
          : summary.endsWith(ending) && summary.slice(lead.length, -ending.length)
      if (was) for (const id of [...holders]) add(was, id)
    }
  }
  // Bringing a deleted thing back numbered it if its name had been taken.
  if (log.some(({ type }) => type.endsWith('.restore')))
    for (const [name, holders] of [...ids]) {
      const first = /^(.+) \d+$/.exec(name)?.[1]
      const wasRestored = log.some(({ type, summary }) => type.endsWith('.restore') && summary.endsWith(` ${name}.`))
      if (first && wasRestored) for (const id of [...holders]) add(first, id)
    }
  return ids
}

/** Format 1 kept no ids with its sentences, so they are found by every name that a thing has had. A doubt counts as a mention. */
export function nameFinder(file: NamedFile): (text: string) => string[] {
  const ids = everyName(file)
  if (ids.size === 0) return () => []
  const names = [...ids.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\^$.*+?()[\]{}|\\/]/g, '\\$&'))
  const anyName = new RegExp(`(?<![\\p{L}\\p{N}])(?:${names.join('|')})(?![\\p{L}\\p{N}])`, 'gu')
  return cached((text: string) => [...new Set((text.match(anyName) ?? []).flatMap((name) => [...ids.get(name)!]))])
}

import { isSame } from '../../basics/same'
import { Design, isMainHull, type Component } from '../../records/designs'
import type { Finding } from './found'
import { fieldsOf, isLoose } from './loose'
import { Notes } from './notes'

// Neither 5etools nor Foundry has a place for every figure, so our exports also carry the whole design among their
// flags. The file's own fields outrank it: it is believed only where they still say what we wrote.

export function stampOf(design: Design): { harbormaster: { design: Design } } {
  return { harbormaster: { design } }
}

/** A design written in a format and read back, with the ids of its components in the order that they are read. */
export type Echo = (design: Design, notes: Notes) => { echoed: Design; order: string[] }

function unlessEdited<Value>(stamped: Value, echoed: unknown, read: Value): Value {
  if (isSame(echoed, read)) return stamped
  if (!isLoose(stamped) || !isLoose(echoed) || !isLoose(read)) return read
  return Object.fromEntries(
    Object.keys({ ...stamped, ...read })
      .map((key) => [key, unlessEdited(stamped[key], echoed[key], read[key])])
      .filter(([, value]) => value !== undefined),
  ) as Value
}

/** Components are known by name. One that was added or renamed is taken as it is read. */
function mergedComponents(stamped: Design, { echoed, order }: ReturnType<Echo>, read: Design): Component[] {
  const places = new Map(stamped.components.map(({ id }, place) => [id, place]))
  const unmatched = echoed.components.map((echo, place) => ({ echo, place: places.get(order[place] ?? '') }))
  return read.components
    .flatMap((part) => {
      const at = unmatched.findIndex(({ echo }) => echo.name === part.name)
      if (at < 0) return [{ part, place: places.size }]
      const { echo, place } = unmatched.splice(at, 1)[0]!
      // The reader made it out of prose; she never had it.
      if (place === undefined) return []
      const merged = unlessEdited(stamped.components[place]!, { ...echo, id: part.id }, part)
      return [{ part: { ...merged, id: part.id, ...(isMainHull(merged) && { name: 'Hull' }) }, place }]
    })
    .sort((a, b) => a.place - b.place)
    .map(({ part }) => part)
}

/** What was read, made exact by the stamp in `flags` if there is a sound one. */
export function withStamp(
  read: Design,
  findings: Finding[],
  flags: unknown,
  echo: Echo,
): { design: Design; findings: Finding[] } {
  const stamped = Design.safeParse(fieldsOf(fieldsOf(flags).harbormaster).design).data
  if (!stamped) return { design: read, findings }
  const notes = new Notes()
  const heard = echo(stamped, notes)
  const design = Design.safeParse({
    ...unlessEdited(stamped, heard.echoed, read),
    // Other tools' files have no field for her drawing, so the stamp's is always used.
    silhouette: stamped.silhouette,
    components: mergedComponents(stamped, heard, read),
  }).data
  if (!design) return { design: read, findings }
  const settled = new Set(
    notes.findings.flatMap((finding) => (finding.kind === 'missing' ? [] : JSON.stringify(finding))),
  )
  return { design, findings: findings.filter((finding) => !settled.has(JSON.stringify(finding))) }
}

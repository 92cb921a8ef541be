import type { Design } from './schema'

const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b)

/** The GM's unsaved edits of `was`, laid over figures that have changed in the meantime, as when a gun is bought. */
export function carryOver(was: Design, edited: Design, now: Design): Design {
  const part = (design: Design, id: string): Design['components'][number] | undefined =>
    design.components.find((one) => one.id === id)
  const components = [
    ...now.components.flatMap((current) =>
      differ(part(was, current.id), part(edited, current.id)) ? (part(edited, current.id) ?? []) : current,
    ),
    ...edited.components.filter(({ id }) => !part(was, id) && !part(now, id)),
  ]
  const changed = Object.entries(edited).filter(([key, value]) => differ(value, was[key as keyof Design]))
  return { ...now, ...Object.fromEntries(changed), components }
}

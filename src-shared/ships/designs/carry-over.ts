import { isSame } from '../../basics/same'
import type { Design } from '../../records/designs'

/** The GM's unsaved edits of `was`, laid over figures that have changed in the meantime, as when a gun is bought. */
export function carryOver(was: Design, edited: Design, now: Design): Design {
  const part = (design: Design, id: string): Design['components'][number] | undefined =>
    design.components.find((one) => one.id === id)
  const components = [
    ...now.components.flatMap((current) =>
      isSame(part(was, current.id), part(edited, current.id)) ? current : (part(edited, current.id) ?? []),
    ),
    ...edited.components.filter(({ id }) => !part(was, id) && !part(now, id)),
  ]
  const changed = Object.entries(edited).filter(([key, value]) => !isSame(value, was[key as keyof Design]))
  return { ...now, ...Object.fromEntries(changed), components }
}

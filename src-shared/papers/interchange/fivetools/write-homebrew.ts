import { namer } from '../../../basics/lookup'
import type { Design } from '../../../records/designs'
import { escaped, writeVehicle } from './write-vehicle'

/** 5etools allows few characters in a source's id, and none of its own sources starts as ours do. */
function sourceId(title: string): string {
  const words = title
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .match(/[a-z\d]+/gi)
  return ['Harbormaster', ...(words ?? [])].join(' ')
}

/** A homebrew file. `now` is in milliseconds since 1970. */
export function writeHomebrew(designs: readonly Design[], title: string, now: number): object {
  const source = sourceId(title)
  const seconds = Math.floor(now / 1000)
  // 5etools knows a vehicle by its name and source.
  const freeName = namer([])
  return {
    _meta: {
      sources: [{ json: source, abbreviation: 'HM', full: escaped(title), version: '1.0.0' }],
      dateAdded: seconds,
      dateLastModified: seconds,
      edition: 'classic',
    },
    vehicle: designs.map((design) => writeVehicle({ ...design, name: freeName(design.name) }, source).vehicle),
  }
}

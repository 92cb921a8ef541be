import { COMPONENT_KINDS, MEDIA, type Component, type Movement } from '../../../records/designs'
import { movementFrom, type FoundPart } from '../components'
import { itemsOf, type Loose } from '../loose'
import type { Notes } from '../notes'
import { entryName, entryText } from './entries'
import { defenceOf, joinedText } from './parts'

// A component that lacks an AC or HP cannot stand in its own list, so it is written under `other`,
// with the heading that 5etools would have given it.

export const HEADINGS: Partial<Record<Component['kind'], string>> = {
  hull: 'Hull Section',
  control: 'Control',
  movement: 'Movement',
  other: 'Component',
}

function kindOf(entry: unknown): Component['kind'] | undefined {
  const name = entryName(entry)
  return COMPONENT_KINDS.find(
    (kind) => kind in HEADINGS && `${name}:`.startsWith(`${HEADINGS[kind]}:`) && name !== HEADINGS[kind],
  )
}

export function isHeadedHull(entry: unknown, vehicle: Loose): boolean {
  return entryName(entry) === 'Hull' && (vehicle.hull ?? vehicle.hp) == null
}

export function isHeaded(entry: unknown, vehicle: Loose): boolean {
  return isHeadedHull(entry, vehicle) || kindOf(entry) !== undefined
}

/** Its AC, HP and threshold as a listed component would have them, and the rest of its lines. */
export function fieldsIn(entry: unknown): Loose & { lines: string[] } {
  const lines = entryText((entry as Loose).entries).split('\n')
  const take = (label: RegExp): string | undefined => {
    const at = lines.findIndex((line) => label.test(line))
    return at < 0 ? undefined : lines.splice(at, 1)[0]!.replace(label, '')
  }
  return { ac: take(/^Armou?r Class:? /i), hp: take(/^Hit Points:? /i), dt: take(/^Damage Threshold:? /i), lines }
}

export function headedParts(vehicle: Loose, medium: Movement['medium'], notes: Notes): FoundPart[] {
  return notes.list('List "other"', itemsOf(vehicle.other)).flatMap((entry) => {
    const kind = kindOf(entry)
    if (!kind) return []
    const name = notes.name('Component name', entryName(entry).slice(HEADINGS[kind]!.length + 1), HEADINGS[kind]!)
    const { lines, ...fields } = fieldsIn(entry)
    const defence = defenceOf(name, fields, notes, false)
    const text = joinedText(name, notes, ...lines, defence.text)
    const movement =
      kind === 'movement'
        ? {
            ...movementFrom({ name, hp: defence.hp }, text, '', notes),
            medium: MEDIA.find((where) => text.startsWith(`Speed (${where})`)) ?? medium,
          }
        : null
    return [{ kind, name, ...defence, sharesHull: kind === 'hull', movement, text }]
  })
}

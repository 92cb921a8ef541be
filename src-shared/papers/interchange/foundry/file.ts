import { counted } from '../../../basics/text/words'
import type { Opened } from '../found'
import { fieldsOf, isLoose, itemsOf, type Loose } from '../loose'
import { Notes } from '../notes'
import { withStamp, type Echo } from '../stamp'
import { readActor } from './actor'
import { writeActor } from './write-actor'

/** Where adventures and compendium exporters keep their actors. */
const WRAPPERS = ['actors', 'entries', 'documents', 'items']

function isDocument(value: unknown): value is Loose {
  return isLoose(value) && typeof value.type === 'string' && isLoose(value.system ?? value.data)
}

function isVehicle({ type }: Loose): boolean {
  return String(type).trim().toLowerCase() === 'vehicle'
}

const echo: Echo = (design, notes) => {
  const { actor, order } = writeActor({ design })
  return { echoed: readActor(actor, notes).design, order }
}

/** One actor, a list of them or a pack's lines. Null if it holds nothing of Foundry's. */
export function openFoundry(content: unknown): Opened | null {
  const wrapped = isDocument(content) ? [] : WRAPPERS.flatMap((key) => itemsOf(fieldsOf(content)[key]))
  const entries = wrapped.some(isDocument) ? wrapped : itemsOf(content)
  if (!entries.some(isDocument)) return null
  const vehicles = entries.filter(isDocument).filter(isVehicle)
  const others = entries.length - vehicles.length
  const effects = vehicles.flatMap((actor) => itemsOf(actor.effects)).length
  return {
    format: 'Foundry',
    ships: vehicles.map((actor) => () => {
      const notes = new Notes()
      const ship = readActor(actor, notes)
      return { kind: 'ship', ...ship, ...withStamp(ship.design, notes.findings, actor.flags, echo) }
    }),
    extras: [],
    left: [
      ...(others > 0
        ? [counted(others, 'Foundry entry that is no vehicle', 'Foundry entries that are no vehicles')]
        : []),
      ...(effects > 0 ? [counted(effects, 'active effect')] : []),
    ],
  }
}

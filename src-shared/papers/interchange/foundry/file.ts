import { refuse } from '../../../basics/refusal'
import { counted, listed, quoted } from '../../../basics/text/words'
import { ABILITIES } from '../../../records/designs'
import { MOST_IMPORTED } from '../arrivals'
import { foundCreature } from '../creatures/creature'
import { foundryCreature } from '../creatures/from-foundry'
import { WE_READ, type Opened } from '../found'
import { fieldsOf, isLoose, itemsOf, type Loose } from '../loose'
import { Notes } from '../notes'
import { outlineOf } from '../original'
import { withStamp, type Echo } from '../stamp'
import { readActor } from './actor'
import { otherGameOf } from './game-system'
import { writeActor } from './write-actor'

/** Where adventures and compendium exporters keep their actors. */
const WRAPPERS = ['actors', 'entries', 'documents', 'items']

function isDocument(value: unknown): value is Loose {
  return isLoose(value) && typeof value.type === 'string' && isLoose(value.system ?? value.data)
}

function isVehicle({ type }: Loose): boolean {
  return String(type).trim().toLowerCase() === 'vehicle'
}

/** What Foundry gives a vehicle that has no scores or size. */
const FILLED_SCORES = { str: 10, dex: 10, con: 10, int: 0, wis: 0, cha: 0 }
const FILLED_SIZE = 'Large'

/** The blanks are filled as Foundry fills them, so that they are not taken for the GM's edits. */
const echo: Echo = (design, notes) => {
  const { actor, order } = writeActor({ design })
  const echoed = readActor(actor, notes).design
  for (const ability of ABILITIES) echoed.abilities[ability] ??= FILLED_SCORES[ability]
  return { echoed: { ...echoed, size: echoed.size ?? FILLED_SIZE }, order }
}

/** One actor, a list of them or a pack's lines. Null if it holds nothing of Foundry's. */
export function openFoundry(content: unknown, fileName: string): Opened | null {
  const wrapped = isDocument(content) ? [] : WRAPPERS.flatMap((key) => itemsOf(fieldsOf(content)[key]))
  const entries = wrapped.some(isDocument) ? wrapped : itemsOf(content)
  if (!entries.some(isDocument)) return null
  const documents = entries.filter(isDocument)
  const games = documents.flatMap((actor) => otherGameOf(actor) ?? [])
  if (games.length === documents.length)
    refuse(
      `${fileName} is for ${games[0]}. Harbormaster reads only fifth-edition actors, because other games use different stats.`,
    )
  const vehicles = documents.filter((actor) => isVehicle(actor) && !otherGameOf(actor))
  const npcs = documents.filter((actor) => actor.type === 'npc' && !otherGameOf(actor))
  if (vehicles.length + npcs.length === 0) {
    const types = [...new Set(documents.map(({ type }) => String(type)))].slice(0, 5).map(quoted)
    refuse(
      `${fileName} is a Foundry file with no vehicle or character. Harbormaster cannot import the type ${listed(types, 'or')}. ${WE_READ}`,
    )
  }
  // A whole bestiary must not keep out the ships that come with it.
  const creatures = vehicles.length > 0 && npcs.length > MOST_IMPORTED ? [] : npcs
  const others = entries.length - vehicles.length - creatures.length - games.length
  const effects = vehicles.flatMap((actor) => itemsOf(actor.effects)).length
  return {
    format: 'Foundry',
    ships: vehicles.map((actor) => () => {
      const notes = new Notes()
      const ship = readActor(actor, notes)
      return {
        kind: 'ship',
        original: outlineOf(actor),
        ...ship,
        ...withStamp(ship.design, notes.findings, actor.flags, echo),
      }
    }),
    extras: creatures.map((actor) => () => {
      const notes = new Notes()
      return foundCreature(foundryCreature(actor, notes), notes, outlineOf(actor))
    }),
    left: [
      ...(others > 0
        ? [counted(others, 'Foundry entry that is not a vehicle', 'Foundry entries that are not vehicles')]
        : []),
      ...(games.length > 0 ? [`${counted(games.length, 'actor')} for ${games[0]}`] : []),
      ...(effects > 0 ? [counted(effects, 'active effect')] : []),
    ],
  }
}

import { active, namer, plain } from '../../basics/lookup'
import { folded } from '../../basics/text/words'
import { keepCreature } from '../../fights/creatures/commands'
import { statFields, type CreatureStats } from '../../records/creatures'
import { isMainHull, type Design } from '../../records/designs'
import { newId, type State } from '../../records/state'
import { nameHolders } from '../../rulebooks/names'
import type { Rules } from '../../rulebooks/rules'
import { allItems, itemsOnOffer } from '../../ships/cargo/catalogue'
import { allDesigns, asTemplate, keepDesign } from '../../ships/designs/designs'
import { allModifications } from '../../ships/modifications/catalogue'
import type { ArrivingModification, ItemFields } from './arrivals'

export interface Received {
  id: string
  name: string
  isNew: boolean
}

/** Adds to a campaign's catalogues. What one already has is used again; another thing of the same name is numbered. */
export interface Receiver {
  design(design: Design): Received
  modification(modification: ArrivingModification): Received
  item(item: ItemFields): Received
  creature(creature: CreatureStats): Received
}

function shelving<Thing extends { name: string }>(
  present: readonly (Thing & { id: string })[],
  figures: (thing: Thing) => unknown,
  keep: (thing: Thing) => string,
): (thing: Thing) => Received {
  const freeName = namer(present)
  const known = new Map<string, Received>()
  const keyOf = (name: string, thing: Thing): string => JSON.stringify([folded(name), figures(thing)])
  for (const thing of present) {
    const received = { id: thing.id, name: thing.name, isNew: false }
    // An earlier import may have had to number it.
    const unnumbered = keyOf(thing.name.replace(/ \d+$/, ''), thing)
    if (!known.has(unnumbered)) known.set(unnumbered, received)
    known.set(keyOf(thing.name, thing), received)
  }
  return (thing) => {
    const key = keyOf(thing.name, thing)
    if (known.has(key)) return known.get(key)!
    const name = freeName(thing.name)
    const id = keep({ ...thing, name })
    known.set(key, { id, name, isNew: false })
    return { id, name, isNew: true }
  }
}

/** Another campaign's ids could be handed out again in this one, to a weapon or a fitting. */
export function renumbered(design: Design): Design {
  const components = design.components.map((part, place) => ({
    ...part,
    id: isMainHull(part) ? 'hull' : `part-${place}`,
  }))
  return { ...design, components }
}

/** Each catalogue is listed once: reading it from the draft for each thing would copy every thing before it. */
export function receiver(state: State, rules: Rules): Receiver {
  return {
    design: shelving<Design>(
      nameHolders(allDesigns(state, rules)).map(({ id, design }) => ({ ...design, id })),
      (design) => ({ ...asTemplate(renumbered(design)), id: undefined, name: undefined }),
      (design) => keepDesign(state, renumbered(design)),
    ),
    modification: shelving<ArrivingModification>(
      nameHolders(allModifications(state, rules)),
      ({ text, limit, price, build, effects, slot }) => [text, limit, price, build, effects, slot],
      (modification) => {
        const id = newId(state, 'modification')
        state.modifications[id] = { id, ...modification, archived: false }
        return id
      },
    ),
    creature: shelving<CreatureStats>(
      active(plain(state.creatures)),
      (creature) => Object.keys(statFields).map((key) => creature[key as keyof CreatureStats]),
      (creature) => keepCreature(state, creature),
    ),
    // Prices differ from table to table, so goods are the same if they weigh the same.
    item: shelving<ItemFields>(
      [...nameHolders(allItems(state, rules)), ...itemsOnOffer(state, rules).filter(({ tag }) => tag)],
      ({ lb }) => lb,
      (item) => {
        const id = newId(state, 'item')
        state.items[id] = { id, ...item, archived: false }
        return id
      },
    ),
  }
}

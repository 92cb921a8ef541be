import type { TextBlock } from '../../../records/designs'
import { fieldsOf, isLoose, itemsOf, wordsOf, type Loose } from '../loose'
import type { Notes } from '../notes'
import { activitiesOf, hasAttack } from './attack'
import { fieldAt, firstSet, systemOf } from './fields'
import type { FoundryItem } from './parts'
import { plainField } from './text'

const GOODS: unknown[] = ['weapon', 'equipment', 'loot', 'consumable', 'tool', 'container', 'backpack']

const MARKS: Record<string, string> = { bonus: ' (bonus action)', reaction: ' (reaction)' }

/** As many as a ship can hold of components, traits, actions and goods together. */
const MOST_ITEMS = 2500

export interface SortedItems {
  /** Some exporters repeat the actor's AC and HP as an item. */
  hull: FoundryItem | undefined
  parts: FoundryItem[]
  goods: FoundryItem[]
  /** Every item that is not goods. */
  fitted: FoundryItem[]
  traits: TextBlock[]
  actions: TextBlock[]
}

function isComponent({ type, system, isMarkedCargo }: FoundryItem, isNewLayout: boolean): boolean {
  if (type === 'feat') return hasAttack(system)
  if (isMarkedCargo || system.container || (type !== 'weapon' && type !== 'equipment')) return false
  const sort = wordsOf(fieldAt(system, 'type.value') ?? system.weaponType ?? fieldAt(system, 'armor.type'))
  if (sort === 'vehicle' || sort === 'siege' || firstSet(fieldAt(system, 'hp.max'), fieldAt(system, 'speed.value')))
    return true
  // From dnd5e 5.2 a sword among her items is in her hold. Before, it would have been marked so.
  return type === 'weapon' && !(isNewLayout && /^(?:simple|martial)/.test(sort))
}

function activationOf({ name, system }: FoundryItem): string {
  const types = [system, ...activitiesOf(system)].map((fields) => wordsOf(fieldAt(fields, 'activation.type')))
  return (
    types.find((type) => /^(?:action|crew|bonus|reaction)$/.test(type)) ?? (/^actions?$/i.test(name) ? 'action' : '')
  )
}

export function sortItems(actor: Loose, secrets: string[], notes: Notes): SortedItems {
  const sorted: SortedItems = { hull: undefined, parts: [], goods: [], fitted: [], traits: [], actions: [] }
  const isNewLayout = isLoose(fieldAt(systemOf(actor), 'attributes.travel'))
  for (const given of itemsOf(actor.items).slice(0, MOST_ITEMS)) {
    if (!isLoose(given)) {
      notes.add('odd', 'Items', 'An entry that is not an item was left out', given)
      continue
    }
    const name = notes.name('Item name', wordsOf(given.name), 'Unnamed item')
    const system = systemOf(given)
    const text = plainField(`${name} text`, system.description, secrets, notes)
    const isMarkedCargo = fieldsOf(fieldAt(given, 'flags.dnd5e')).vehicleCargo === true
    const item = { name, type: given.type, system, text, isMarkedCargo }
    const activation = activationOf(item)
    const isPart = isComponent(item, isNewLayout)
    if (isPart || !GOODS.includes(item.type)) sorted.fitted.push(item)
    if (!isPart) {
      if (GOODS.includes(item.type)) sorted.goods.push(item)
      else if (!activation) sorted.traits.push({ name, text })
      else if (/^actions?$/i.test(name)) sorted.actions.unshift({ name: '', text })
      else sorted.actions.push({ name: name + (MARKS[activation] ?? ''), text })
    } else if (/^hull$/i.test(name) && !sorted.hull) sorted.hull = item
    else sorted.parts.push(item)
  }
  if (itemsOf(actor.items).length > MOST_ITEMS) notes.add('odd', 'Items', 'Only the first 2,500 were read')
  return sorted
}

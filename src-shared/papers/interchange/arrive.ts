import type { Design } from '../../records/designs'
import { ModificationFields } from '../../records/modifications'
import type { Ship } from '../../records/ships'
import type { Rules } from '../../rulebooks/rules'
import { stow } from '../../ships/cargo/hold'
import { withinRange } from '../../ships/crew/quality'
import { refitDamage } from '../../ships/ship/damage'
import { newShip } from '../../ships/ship/ships'
import type { Arrival } from './arrivals'
import { renumbered, type Receiver } from './receiver'

/** Where an arriving ship gets her ids and catalogue entries. */
export interface Quay extends Pick<Receiver, 'item' | 'modification'> {
  newId(kind: string): string
}

/** Her fittings, and what each of her components is now called. */
function refit({ design, fittings }: Arrival, ship: Ship, rules: Rules, quay: Quay): Map<string, string> {
  const ids = new Map(design.components.map(({ id }, place) => [id, ship.design.components[place]!.id]))
  for (const { own, ...fitting } of fittings) {
    const id = quay.newId('fitting')
    const { name, effects, value: price, weaponId } = fitting
    effects.forEach((_, place) => ids.set(`${fitting.id}-${place + 1}`, `${id}-${place + 1}`))
    const modificationId =
      !own && Object.hasOwn(rules.modifications, fitting.modificationId)
        ? fitting.modificationId
        : quay.modification(own ?? ModificationFields.parse({ name, effects, price })).id
    ship.fittings.push({ ...fitting, id, modificationId, weaponId: ids.get(weaponId ?? '') ?? null })
  }
  return ids
}

/** She arrives at sea, with no owner and an empty chest. */
export function arrive(arrival: Arrival, name: string, design: Design, rules: Rules, quay: Quay): Ship {
  const ship = newShip(quay.newId('ship'), name, renumbered(design), rules)
  const ids = refit(arrival, ship, rules, quay)
  for (const [id, damage] of Object.entries(arrival.damage)) if (ids.has(id)) ship.damage[ids.get(id)!] = damage
  ship.destroyed = arrival.destroyed
  refitDamage(ship)

  const { hands = ship.crew.hands, passengers = 0 } = arrival.crew
  Object.assign(ship.crew, { hands, passengers })
  for (const score of ['quality', 'morale'] as const) {
    ship.crew[score] = withinRange(arrival.crew[score] ?? ship.crew[score], score, rules)
  }
  for (const { item, quantity, cost } of arrival.stores) {
    const { id: itemId, name } = quay.item(item)
    stow(ship, { itemId, name, lb: item.lb, quantity, cost })
  }
  return { ...ship, notes: arrival.notes, secret: arrival.secret }
}

import { copper, count, measure } from '../../../basics/fields'
import { LIMITS } from '../../../basics/limits'
import { COINS, formatMoney, sum } from '../../../basics/money/money'
import { counted, figure, listed } from '../../../basics/text/words'
import { Lot } from '../../../records/cargo'
import { Arrival, MOST_IMPORTED } from '../arrivals'
import { fieldsOf, itemsOf, numeric, oneLine, wordsOf, type Loose } from '../loose'
import type { Notes } from '../notes'
import { POUNDS_IN } from '../units'
import { fieldAt, measured, priceIn } from './fields'
import type { FoundryItem } from './parts'

function cargoIn(goods: readonly FoundryItem[], notes: Notes): Arrival['stores'] {
  if (goods.length > MOST_IMPORTED)
    notes.add('odd', 'Cargo', `Only the first ${figure(MOST_IMPORTED)} items were taken`)
  // Lots of one name are added up, and must never come to more than a hold can count.
  let room: number = LIMITS.units
  return goods.slice(0, MOST_IMPORTED).flatMap(({ name, type, system, text }) => {
    const given = numeric(system.quantity) ?? 1
    const quantity = given === 0 ? null : notes.checked(`${name} quantity`, Lot.shape.quantity.max(room), given, given)
    if (quantity === null) return []
    room -= quantity
    const lb = notes.expected(`${name} weight`, measure, measured(system.weight, 'lb', POUNDS_IN)) ?? 0
    const price = notes.optional(`${name} price`, copper, priceIn(system.price)) ?? 0
    const kind = type === 'weapon' ? 'hand-weapon' : type === 'loot' ? 'trade-good' : 'gear'
    const item = { name, kind, price, lb, text: notes.text(`${name} text`, text) } as const
    return [{ item, quantity, cost: Math.min(price * quantity, LIMITS.amount) }]
  })
}

function coinOf(system: Loose, notes: Notes): number {
  const purse = fieldsOf(system.currency)
  const total = sum(
    Object.entries(COINS).map(
      ([coin, worth]) => (notes.optional(`Coin (${coin})`, copper, numeric(purse[coin])) ?? 0) * worth,
    ),
  )
  if (total <= LIMITS.amount) return total
  notes.add('odd', 'Coin', `More than the limit of ${formatMoney(LIMITS.amount)}, so left out`, purse)
  return 0
}

/** Old files list people by name and number; from dnd5e 5.2 they are links to actors that are not in the file. */
function peopleIn(system: Loose, role: 'crew' | 'passengers'): { heads: number; names: string } {
  const rows = itemsOf(fieldAt(system, `cargo.${role}`))
    .map(fieldsOf)
    .map(({ name, quantity }) => ({
      name: oneLine(wordsOf(name)),
      heads: count.safeParse(numeric(quantity)).data ?? 1,
    }))
  return {
    heads: Math.min(
      LIMITS.figure,
      sum(rows.map(({ heads }) => heads)) || itemsOf(fieldAt(system, `${role}.value`)).length,
    ),
    names: listed(
      rows.flatMap(({ name, heads }) => (!name ? [] : heads === 1 ? [name] : [`${name} (${figure(heads)})`])),
    ),
  }
}

/** What she carries. She still arrives fully crewed, as few tables list every hand. */
export function aboardOf(
  system: Loose,
  goods: readonly FoundryItem[],
  notes: Notes,
): Pick<Arrival, 'stores' | 'coin' | 'crew' | 'notes'> {
  const [crew, passengers] = [peopleIn(system, 'crew'), peopleIn(system, 'passengers')]
  const score = Arrival.shape.crew.unwrap().shape.quality.unwrap().min(-10).max(10)
  const quality = notes.optional('Crew quality', score, numeric(fieldAt(system, 'attributes.quality.value')))
  if (crew.heads > 0) notes.add('read', 'Crew aboard', 'She arrives fully crewed', counted(crew.heads, 'listed sailor'))
  const lines = [crew.names && `Crew: ${crew.names}.`, passengers.names && `Passengers: ${passengers.names}.`]
  return {
    stores: cargoIn(goods, notes),
    coin: coinOf(system, notes),
    crew: { passengers: passengers.heads, ...(quality !== null && { quality }) },
    notes: notes.text('People aboard', lines.filter(Boolean).join('\n')),
  }
}

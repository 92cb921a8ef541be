import { freeze } from 'immer'
import { cached } from '../../basics/cache'
import { Component, Design, type Movement, type Silhouette } from '../../records/designs'
import { BOOKS, type BookId } from '../../rulebooks/books'
import type { ComponentShipRow, Drive, NavalShipRow } from '../../rulebooks/designs'
import type { Rules } from '../../rulebooks/rules'
import type { WeaponRow } from '../../rulebooks/weapons'

export interface BookDesign {
  id: string
  book: BookId
  design: Design
}

export const CREATURE_CONDITIONS = [
  'blinded',
  'charmed',
  'deafened',
  'exhaustion',
  'frightened',
  'incapacitated',
  'paralyzed',
  'petrified',
  'poisoned',
  'prone',
  'stunned',
  'unconscious',
]

/** By what she is built of. */
export const USUAL_IMMUNITIES = { wood: ['poison', 'psychic'], 'metal or stone': ['necrotic', 'poison', 'psychic'] }

export function weaponComponent(id: string, weaponId: string, row: WeaponRow): Component {
  const { name, ac, hp, toHit, range, longRange, minimumRange, damage, damageType, actions, crew, defences } = row
  const attack = { toHit, range, longRange, minimumRange, damage, damageType, actions, crew, weaponId }
  return Component.parse({ id, kind: 'weapon', name, ac, hp, attack, ...(defences && { defences }) })
}

function drive(
  name: string,
  means: Movement['means'],
  row: Drive | undefined,
  more: Partial<Movement> = {},
): Component[] {
  if (!row) return []
  const { ac, hp, ...movement } = row
  return [Component.parse({ id: means, kind: 'movement', name, ac, hp, movement: { ...movement, means, ...more } })]
}

function componentShip(row: ComponentShipRow, rules: Rules): object {
  const { hull, helm, engine, sails, oars, arms = {}, hasRam, abilities, ...figures } = row
  return {
    ...figures,
    abilities: { ...abilities, int: 0, wis: 0, cha: 0 },
    immunities: USUAL_IMMUNITIES.wood,
    conditionImmunities: CREATURE_CONDITIONS,
    components: [
      { id: 'hull', kind: 'hull', name: 'Hull', ...hull },
      ...(helm ? [{ id: 'helm', kind: 'control', name: 'Helm', ...helm }] : []),
      ...drive('Elemental Engine', 'engine', engine, { medium: 'air' }),
      ...drive('Sails', 'sails', sails),
      ...drive('Oars', 'oars', oars, { steers: !helm }),
      ...Object.entries(arms).flatMap(([weaponId, count]) =>
        Array.from({ length: count }, (_, place) =>
          weaponComponent(`${weaponId}-${place + 1}`, weaponId, rules.weapons[weaponId]!),
        ),
      ),
      ...(hasRam ? [{ id: 'ram', kind: 'ram', name: 'Ram', ...rules.ships.ram }] : []),
    ],
  }
}

function navalShip({ hull, speed, ...figures }: NavalShipRow, rules: Rules): object {
  const { ac, percentOfHull } = rules.ships.navalSails
  const hp = Math.max(1, Math.floor((hull.hp * percentOfHull) / 100))
  return {
    ...figures,
    size: 'Gargantuan',
    paceLoss: 'with-speed',
    immunities: ['necrotic', ...USUAL_IMMUNITIES.wood],
    components: [
      { id: 'hull', kind: 'hull', name: 'Hull', ...hull },
      ...drive('Sails', 'sails', { ac, hp, speed }, { loss: 'halves' }),
    ],
  }
}

function drawUp<Row>(
  book: BookId,
  rows: Partial<Record<Silhouette, Row>>,
  fieldsOf: (row: Row) => object,
): BookDesign[] {
  return Object.entries(rows).map(([id, row]) => ({
    id,
    book,
    design: freeze(Design.parse({ ...fieldsOf(row), silhouette: id, source: BOOKS[book].title }), true),
  }))
}

/** The twelve designs, from the tables as the house rules leave them. */
export const bookDesigns = cached((rules: Rules): BookDesign[] => [
  ...drawUp('ships-and-sea', rules.componentShips, (row) => componentShip(row, rules)),
  ...drawUp('naval-combat', rules.navalShips, (row) => navalShip(row, rules)),
])

import { freeze } from 'immer'
import { cached } from '../../basics/cache'
import { LIMITS } from '../../basics/limits'
import { Component, Design, type Movement, type Silhouette } from '../../records/designs'
import { BOOKS, type BookId } from '../../rulebooks/books'
import type { ComponentShipRow, Drive, NavalShipRow, SimpleShipRow } from '../../rulebooks/designs'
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

/** The book gives no length or beam, so she takes those of the older ship of her kind, for maps and deck plans. */
function simpleShip({ hull, means, medium, ...figures }: SimpleShipRow, kind: Silhouette, rules: Rules): object {
  const { feetPerMph, headwindPercent } = rules.simpleShips
  const { length, beam } = rules.saltmarshShips[kind] ?? rules.componentShips[kind]!
  const movement = {
    means,
    medium,
    speed: Math.min(LIMITS.figure, Math.floor(figures.mph * feetPerMph)),
    headwindPercent,
  }
  const text = `Against a strong wind, she keeps ${headwindPercent}% of her speed.`
  return {
    ...figures,
    length,
    beam,
    shortHanded: 'nothing',
    immunities: USUAL_IMMUNITIES.wood,
    components: [
      { id: 'hull', kind: 'hull', name: 'Hull', ...hull },
      { id: 'movement', kind: 'movement', name: means === 'sails' ? 'Sails' : 'Motion', movement, text },
    ],
  }
}

function drawUp<Row>(
  book: BookId,
  rows: Partial<Record<Silhouette, Row>>,
  fieldsOf: (row: Row, kind: Silhouette) => object,
  idSuffix = '',
): BookDesign[] {
  return Object.entries(rows).map(([id, row]) => ({
    id: id + idSuffix,
    book,
    design: freeze(
      Design.parse({ ...fieldsOf(row, id as Silhouette), silhouette: id, source: BOOKS[book].title }),
      true,
    ),
  }))
}

/** Apart from the rest, so that the first screen can draw one of them without building every book's. */
export const navalDesigns = (rules: Rules): BookDesign[] =>
  drawUp('naval-combat', rules.navalShips, (row) => navalShip(row, rules))

/** The books' designs, from the tables as the house rules leave them. */
export const bookDesigns = cached((rules: Rules): BookDesign[] => [
  ...drawUp('ships-and-sea', rules.componentShips, (row) => componentShip(row, rules)),
  ...navalDesigns(rules),
  ...drawUp('saltmarsh', rules.saltmarshShips, (row) => componentShip(row, rules), '-saltmarsh'),
  ...drawUp('srd-2024', rules.ships2024, (row, kind) => simpleShip(row, kind, rules), '-2024'),
])

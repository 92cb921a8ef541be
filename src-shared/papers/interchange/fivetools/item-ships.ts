import { isLoose, wordsOf, type Loose } from '../loose'

/** Where each type of item travels. "SHPW" is a ship's weapon. */
const TERRAINS = new Map([
  ['SHP', 'sea'],
  ['AIR', 'air'],
  ['SPC', 'space'],
  ['VEH', 'land'],
])

/** A type may name its book, as "SHP|XPHB" does. */
const terrainOf = ({ type }: Loose): string | undefined => TERRAINS.get(wordsOf(type).split('|')[0]!.toUpperCase())

export function isItemShip(item: unknown): item is Loose {
  return isLoose(item) && terrainOf(item) !== undefined && item.vehHp != null
}

/** The item with a vehicle's fields. Any that a vehicle lacks stay, so that they are flagged. */
export function asVehicle(item: Loose): Loose {
  const { vehAc, vehHp, vehDmgThresh, vehSpeed, crew, crewMin, value, type: _type, ...rest } = item
  return {
    ...rest,
    vehicleType: 'SHIP',
    terrain: [terrainOf(item)],
    hull: { ac: vehAc, hp: vehHp, dt: vehDmgThresh },
    capCrew: crew ?? crewMin,
    pace: vehSpeed,
    cost: value,
  }
}

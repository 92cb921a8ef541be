import type { Copper } from '../basics/money/money'
import type { Design, Movement } from '../records/designs'

export interface ArmourAndHp {
  ac: number
  hp: number
  threshold?: number
}

export interface Drive extends ArmourAndHp {
  speed: number
  intoWind?: number
  withWind?: number
  loss?: { feet: number; perDamage: number }
  rowers?: { rowers: number; speed: number }[]
}

export interface DesignRow {
  name: string
  length: number
  beam: number
  crew: number
  passengers: number
  cargoTons: number
  mph: number
  hoursPerDay: number
  price: Copper
  hull: ArmourAndHp
}

export interface ComponentShipRow extends DesignRow {
  abilities: { str: number; dex: number; con: number }
  shortHanded?: Design['shortHanded']
  actionCrew?: number[]
  helm?: ArmourAndHp
  engine?: Drive
  sails?: Drive
  oars?: Drive
  /** How many of each row in the table of weapons. */
  arms?: Record<string, number>
  hasRam?: true
}

export interface NavalShipRow extends DesignRow {
  draft: number
  speed: number
}

/** A ship that is one pool of HP. */
export interface SimpleShipRow extends Omit<DesignRow, 'length' | 'beam'> {
  /** Only sails stop in a calm. */
  means: Movement['means']
  medium?: Movement['medium']
}

const ram: ArmourAndHp = { ac: 20, hp: 100, threshold: 10 }

export const ships = {
  /** She is short-handed with this much of her listed crew, or less. */
  shortHandedPercent: 50,
  /** Each full step of speed lost takes a mile an hour off her pace. */
  feetPerMph: 10,
  navalSails: { ac: 15, percentOfHull: 25 },
  ram,
}

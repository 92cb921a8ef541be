import { gp, type Copper } from '../basics/money/money'
import type { Design, Silhouette } from '../records/designs'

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

function sails(speed: number, intoWind: number, withWind: number, feet: number, perDamage = 25): Drive {
  return { ac: 12, hp: 100, speed, intoWind, withWind, loss: { feet, perDamage } }
}

function oars(speed: number): Drive {
  return { ac: 12, hp: 100, speed, loss: { feet: 5, perDamage: 25 } }
}

const ram: ArmourAndHp = { ac: 20, hp: 100, threshold: 10 }

/** Of Ships and the Sea. */
export const componentShips: Partial<Record<Silhouette, ComponentShipRow>> = {
  airship: {
    name: 'Airship',
    length: 80,
    beam: 20,
    crew: 20,
    passengers: 10,
    cargoTons: 1,
    mph: 9,
    hoursPerDay: 24,
    price: gp(20_000),
    abilities: { str: 14, dex: 14, con: 12 },
    shortHanded: 'weapons',
    hull: { ac: 13, hp: 300 },
    helm: { ac: 16, hp: 50 },
    engine: { ac: 18, hp: 100, speed: 80, loss: { feet: 20, perDamage: 25 } },
    arms: { ballista: 4 },
  },
  galley: {
    name: 'Galley',
    length: 130,
    beam: 20,
    crew: 80,
    passengers: 40,
    cargoTons: 150,
    mph: 4,
    hoursPerDay: 24,
    price: gp(30_000),
    abilities: { str: 24, dex: 4, con: 20 },
    hull: { ac: 15, hp: 500, threshold: 20 },
    helm: { ac: 16, hp: 50 },
    sails: sails(35, 15, 50, 10),
    oars: oars(30),
    arms: { ballista: 4, mangonel: 2 },
    hasRam: true,
  },
  keelboat: {
    name: 'Keelboat',
    length: 60,
    beam: 20,
    crew: 3,
    passengers: 4,
    cargoTons: 0.5,
    mph: 3,
    hoursPerDay: 24,
    price: gp(3000),
    abilities: { str: 16, dex: 7, con: 13 },
    hull: { ac: 15, hp: 100, threshold: 10 },
    helm: { ac: 12, hp: 50 },
    sails: sails(25, 15, 35, 5, 20),
    oars: oars(20),
    arms: { ballista: 1 },
  },
  longship: {
    name: 'Longship',
    length: 70,
    beam: 20,
    crew: 40,
    passengers: 100,
    cargoTons: 10,
    mph: 5,
    hoursPerDay: 24,
    price: gp(10_000),
    abilities: { str: 20, dex: 6, con: 17 },
    hull: { ac: 15, hp: 300, threshold: 15 },
    helm: { ac: 16, hp: 50 },
    sails: sails(45, 15, 60, 10),
    oars: oars(20),
  },
  rowboat: {
    name: 'Rowboat',
    length: 10,
    beam: 5,
    crew: 2,
    passengers: 2,
    cargoTons: 0.25,
    mph: 3,
    hoursPerDay: 8,
    price: gp(50),
    abilities: { str: 11, dex: 8, con: 11 },
    shortHanded: 'nothing',
    hull: { ac: 11, hp: 50 },
    oars: { ac: 12, hp: 25, speed: 15 },
  },
  'sailing-ship': {
    name: 'Sailing Ship',
    length: 80,
    beam: 20,
    crew: 30,
    passengers: 20,
    cargoTons: 100,
    mph: 5,
    hoursPerDay: 24,
    price: gp(10_000),
    abilities: { str: 20, dex: 7, con: 17 },
    hull: { ac: 15, hp: 300, threshold: 15 },
    helm: { ac: 18, hp: 50 },
    sails: sails(45, 15, 60, 5),
    arms: { ballista: 1, mangonel: 1 },
  },
  warship: {
    name: 'Warship',
    length: 100,
    beam: 20,
    crew: 40,
    passengers: 60,
    cargoTons: 200,
    mph: 4,
    hoursPerDay: 24,
    price: gp(25_000),
    abilities: { str: 20, dex: 4, con: 20 },
    hull: { ac: 15, hp: 500, threshold: 20 },
    helm: { ac: 18, hp: 50 },
    sails: sails(35, 15, 50, 10),
    oars: {
      ...oars(20),
      rowers: [
        { rowers: 80, speed: 20 },
        { rowers: 40, speed: 10 },
        { rowers: 20, speed: 5 },
      ],
    },
    arms: { ballista: 2, mangonel: 2 },
    hasRam: true,
  },
}

function navalShip(hp: number, row: Omit<NavalShipRow, 'hull' | 'hoursPerDay'>): NavalShipRow {
  return { ...row, hoursPerDay: 24, hull: { ac: 15, hp, threshold: 15 } }
}

/** Naval Combat. */
export const navalShips: Partial<Record<Silhouette, NavalShipRow>> = {
  brig: navalShip(400, {
    name: 'Brig',
    length: 85,
    beam: 20,
    draft: 5,
    speed: 30,
    mph: 3,
    crew: 30,
    passengers: 30,
    cargoTons: 120,
    price: gp(20_000),
  }),
  caravel: navalShip(400, {
    name: 'Caravel',
    length: 70,
    beam: 20,
    draft: 5,
    speed: 25,
    mph: 2.5,
    crew: 20,
    passengers: 20,
    cargoTons: 100,
    price: gp(15_000),
  }),
  cog: navalShip(300, {
    name: 'Cog',
    length: 50,
    beam: 15,
    draft: 5,
    speed: 20,
    mph: 2,
    crew: 12,
    passengers: 12,
    cargoTons: 80,
    price: gp(10_000),
  }),
  galleon: navalShip(500, {
    name: 'Galleon',
    length: 100,
    beam: 30,
    draft: 10,
    speed: 25,
    mph: 2.5,
    crew: 60,
    passengers: 60,
    cargoTons: 200,
    price: gp(30_000),
  }),
  sloop: navalShip(400, {
    name: 'Sloop',
    length: 65,
    beam: 20,
    draft: 5,
    speed: 30,
    mph: 3,
    crew: 15,
    passengers: 15,
    cargoTons: 50,
    price: gp(15_000),
  }),
}

export const ships = {
  /** She is short-handed with this much of her listed crew, or less. */
  shortHandedPercent: 50,
  /** Each full step of speed lost takes a mile an hour off her pace. */
  feetPerMph: 10,
  navalSails: { ac: 15, percentOfHull: 25 },
  ram,
}

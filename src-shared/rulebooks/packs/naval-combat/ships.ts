import { gp } from '../../../basics/money/money'
import type { Silhouette } from '../../../records/designs'
import type { NavalShipRow } from '../../designs'

function navalShip(hp: number, row: Omit<NavalShipRow, 'hull' | 'hoursPerDay'>): NavalShipRow {
  return { ...row, hoursPerDay: 24, hull: { ac: 15, hp, threshold: 15 } }
}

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

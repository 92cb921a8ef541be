import type { Silhouette } from '../../../records/designs'
import { caravel, keelboat, sloop } from './coasters'
import type { ShipShape } from './kind'
import { airship, landVehicle } from './out-of-water'
import { galley, longship, rowboat } from './rowed'
import { brig, cog, galleon, sailingShip, warship } from './square-riggers'

export const SHIP_SHAPES: Record<Silhouette, ShipShape> = {
  airship,
  brig,
  caravel,
  cog,
  galleon,
  galley,
  keelboat,
  'land-vehicle': landVehicle,
  longship,
  rowboat,
  'sailing-ship': sailingShip,
  sloop,
  warship,
}

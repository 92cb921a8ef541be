import type { Silhouette } from '../../designs/schema'
import { caravel, keelboat, sloop } from './coasters'
import type { Kind } from './kind'
import { airship, landVehicle } from './out-of-water'
import { galley, longship, rowboat } from './rowed'
import { brig, cog, galleon, sailingShip, warship } from './square-riggers'

export const KINDS: Record<Silhouette, Kind> = {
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

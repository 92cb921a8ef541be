import type { StatBlock } from '../stat-block/model'
import type { Drawing } from './drawing'
import { drawEngine, drawOars, drawWheels } from './drives'
import { fittingsOf, worst } from './fittings'
import { drawHelm } from './helm'
import { drawHoles, drawHull } from './hull'
import { KINDS } from './kinds/kinds'
import { showing } from './pen'
import { drawRig } from './rig'
import { LAND, SEA, SKY } from './scenery'
import { drawRam, drawWeapons } from './weapons'
import { flotsam, listing } from './wreck'

/** Her side view, bow to the right, with her damage on it. */
export function drawShip({ silhouette, parts, condition }: StatBlock): Drawing {
  const kind = KINDS[silhouette]
  const fittings = fittingsOf(parts, kind)
  const hull = worst(fittings.hull)
  const isAshore = kind.medium === 'land'
  if (condition === 'destroyed') return flotsam(hull.id, isAshore).filter(({ d }) => d)

  const engine = drawEngine(kind, fittings.engine)
  const ship = [
    ...engine.far,
    ...drawRig(kind, fittings.sails),
    ...showing(hull.id, [...drawHull(kind), ...drawHoles(kind, hull.harm)]),
    ...drawHelm(kind, fittings.helm),
    ...drawRam(kind, fittings.ram),
    ...drawWeapons(kind, fittings.weapons),
    ...engine.near,
    ...drawWheels(kind, fittings.wheels),
  ]
  const oars = drawOars(kind, fittings.oars)
  const surface = isAshore ? LAND : SEA
  const scene =
    condition === 'wrecked'
      ? [...listing([...ship, ...oars], isAshore), ...surface]
      : [...ship, ...(kind.medium === 'air' ? SKY : surface), ...oars]
  return scene.filter(({ d }) => d)
}

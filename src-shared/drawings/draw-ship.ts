import type { Looks } from '../stat-block/model'
import type { Drawing } from './drawing'
import { drawEngine } from './engine'
import { fittingsOf, worst } from './fittings'
import { drawHelm } from './helm'
import { drawHoles, drawHull } from './hull'
import { KINDS } from './kinds/kinds'
import { drawOars } from './oars'
import { showing } from './pen'
import { drawRig } from './rig'
import { LAND, SEA, SKY } from './scenery'
import { drawRam, drawWeapons } from './weapons'
import { drawWheels } from './wheels'
import { flotsam, listing } from './wreck'

function scene({ silhouette, parts, condition }: Looks): Drawing {
  const kind = KINDS[silhouette]
  const fittings = fittingsOf(parts, kind)
  const hull = worst(fittings.hull)
  const isAshore = kind.medium === 'land'
  if (condition === 'destroyed') return flotsam(hull.id, isAshore)

  const engine = drawEngine(kind, fittings.engine)
  const ship = [
    ...engine.far,
    ...drawRig(kind, fittings.sails),
    ...showing(hull.id, [...drawHull(kind), ...drawHoles(kind, hull.harm)]),
    ...drawHelm(kind, fittings.helm),
    ...drawRam(kind, fittings.ram),
    ...drawWeapons(kind, fittings.weapons),
    ...engine.near,
  ]
  const oars = drawOars(kind, fittings.oars)
  const wheels = isAshore ? drawWheels(kind, fittings.wheels, condition === 'wrecked') : []
  const surface = isAshore ? LAND : SEA
  if (condition === 'wrecked') return [...listing([...ship, ...oars], isAshore), ...wheels, ...surface]
  return [...ship, ...wheels, ...(kind.medium === 'air' ? SKY : surface), ...oars]
}

/** Her side view, bow to the right, with her damage on it. */
export function drawShip(block: Looks): Drawing {
  return scene(block).filter(({ d }) => d !== '')
}

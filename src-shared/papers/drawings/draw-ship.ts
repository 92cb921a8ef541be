import type { Looks } from '../stat-block/model'
import type { Drawing, Layer } from './drawing'
import { drawEngine } from './engine'
import { fittingsOf, worst, type DrawnFitting } from './fittings'
import { drawHelm } from './helm'
import { drawHoles, drawHull } from './hull'
import { SHIP_SHAPES } from './kinds/kinds'
import { drawOars } from './oars'
import { showing } from './pen'
import { drawRig } from './rig'
import { LAND, SEA, SKY } from './scenery'
import { drawRam, placedWeapons } from './weapons'
import { drawWheels } from './wheels'
import { flotsam, listing } from './wreck'

const drawn = (layers: Layer[]): Drawing => layers.flatMap(({ draw }) => draw())

/** Her drawing from back to front, in layers that other ships may share. */
export function layersOf({ silhouette, parts, condition }: Looks): Layer[] {
  const kind = SHIP_SHAPES[silhouette]
  const fittings = fittingsOf(parts, kind)
  const hull = worst(fittings.hull)
  const isAshore = kind.medium === 'land'
  const layer = (what: string, shown: DrawnFitting[], draw: () => Drawing): Layer => ({
    key: `${silhouette} ${what}\n${shown.map(({ name, harm }) => `${harm} ${name}`).join('\n')}`,
    draw: () => draw().filter(({ d }) => d !== ''),
  })
  if (condition === 'destroyed') return [layer('flotsam', [], () => flotsam(hull.id, isAshore))]

  const ship = [
    layer('far engine', fittings.engine, () => drawEngine(kind, fittings.engine).far),
    layer('rig', fittings.sails, () => drawRig(kind, fittings.sails)),
    layer('hull', [], () => showing(hull.id, drawHull(kind))),
    layer('holes', [hull], () => showing(hull.id, drawHoles(kind, hull.harm))),
    layer('helm', fittings.helm, () => drawHelm(kind, fittings.helm)),
    layer('ram', fittings.ram, () => drawRam(kind, fittings.ram)),
    ...placedWeapons(kind, fittings.weapons).map(({ where, weapon, draw }) => layer(where, [weapon], draw)),
    layer('near engine', fittings.engine, () => drawEngine(kind, fittings.engine).near),
  ]
  const isWrecked = condition === 'wrecked'
  const oars = layer('oars', fittings.oars, () => drawOars(kind, fittings.oars))
  const wheels = layer(`wheels ${isWrecked}`, fittings.wheels, () =>
    isAshore ? drawWheels(kind, fittings.wheels, isWrecked) : [],
  )
  const [name, scenery] = isAshore ? ['land', LAND] : kind.medium === 'air' && !isWrecked ? ['sky', SKY] : ['sea', SEA]
  const surface = { key: name, draw: () => scenery }
  if (!isWrecked) return [...ship, wheels, surface, oars]
  const heeled = [...ship, oars]
  return [
    { key: heeled.map(({ key }) => key).join('\n'), draw: () => listing(drawn(heeled), isAshore) },
    wheels,
    surface,
  ]
}

/** Her side view, bow to the right, with her damage on it. */
export function drawShip(looks: Looks): Drawing {
  return drawn(layersOf(looks))
}

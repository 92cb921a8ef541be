import type { Drawing } from './drawing'
import { capped, worst, type DrawnFitting } from './fittings'
import { deckAt } from './hull'
import type { ShipShape } from './kinds/kind'
import { scars } from './marks'
import { spot } from './panel'
import { movedShapes, oval, placing, shift, showing, solid, spread, type PenPoint } from './pen'

const BALLISTA =
  'M-3.6 0L-1.6 -5L1.2 -5.6L3 0ZM-7.4 -4.4L6.6 -7.8L6.4 -8.8L10 -8.2L7.2 -6L7 -6.9L-7 -3.2ZM1 -12.4Q7.4 -8.4 3.6 -1.6Q5 -7.6 1 -12.4Z'
const MANGONEL =
  'M-7 0L-7 -2.2L7 -2.2L7 0ZM1 -2.2L2 -9.5L3.6 -9.5L6.6 -2.2L5 -2.2L3.2 -6.6L2.6 -2.2ZM1 -2.2L-5.4 -9.6Q-9.6 -9.6 -9 -13.4L-4.2 -11L-4.2 -10L2 -3Z'
const CANNON = `M-6 -4Q-8 -6 -5 -7.4L8 -9L8.4 -6.4ZM-5 0L-4 -4L2 -5L3.6 0Z${oval([0, -2], 2)}`
const GUNPORT = `M-3.2 -3L3.2 -3L3.2 3L-3.2 3Z${oval([0, 0], 1.1)}`
const RAM =
  'M-7 -5Q4 -3 15 -3.4L21 -5.4L19.6 -1.8L25 0L19.6 1.8L21 5.4L15 3.4Q4 3 -10 6Q-5 0 -7 -5ZM-1 0L19 0M13 -3.2L13 3.2'
const MOST_GUNPORTS = 10

const isGun = ({ name }: DrawnFitting): boolean => /pounder|cannon|gun|carronade|culverin|bombard/i.test(name)
const isThrower = ({ name }: DrawnFitting): boolean => /mangonel|catapult|trebuchet|onager/i.test(name)

function onDeck(weapon: DrawnFitting, at: PenPoint): Drawing {
  const outline = isGun(weapon) ? CANNON : isThrower(weapon) ? MANGONEL : BALLISTA
  return showing(weapon.id, [
    solid(movedShapes(outline, placing(at)), 'hull', 0.5),
    ...scars(shift(at, 0, -6), weapon.harm, 0.9),
  ])
}

function inPort({ id, harm }: DrawnFitting, at: PenPoint): Drawing {
  return showing(id, [solid(movedShapes(GUNPORT, placing(at)), 'canvas', 1.1), ...scars(at, harm, 0.7)])
}

/** Weapons stand on deck while there is room. Beyond that her guns go below, and look out of ports. */
export function placedWeapons(
  kind: ShipShape,
  weapons: DrawnFitting[],
): { where: string; weapon: DrawnFitting; draw(): Drawing }[] {
  const isCrowded = weapons.length > kind.mounts.length
  const below = capped(
    weapons.filter((weapon) => isCrowded && isGun(weapon)),
    MOST_GUNPORTS,
  )
  const above = capped(
    weapons.filter((weapon) => !(isCrowded && isGun(weapon))),
    kind.mounts.length,
  )
  const ports = spread(below.length, 0.12, 0.9)
  return [
    ...above.map((weapon, place) => ({
      where: `mount ${place}`,
      weapon,
      draw: () => onDeck(weapon, deckAt(kind, kind.mounts[place]!)),
    })),
    ...below.map((weapon, place) => ({
      where: `port ${ports[place]}`,
      weapon,
      draw: () => inPort(weapon, spot(kind.side, ports[place]!, 0.32)),
    })),
  ]
}

export function drawRam({ side }: ShipShape, fittings: DrawnFitting[]): Drawing {
  if (fittings.length === 0) return []
  const { id, harm } = worst(fittings)
  const place = placing(spot(side, 1, 0.6))
  return showing(id, [solid(movedShapes(RAM, place), 'timber'), ...scars(place([11, 0]), harm)])
}

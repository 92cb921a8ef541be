import { Combatant } from '../../records/encounters'
import { Ship } from '../../records/ships'
import { ridesOver } from '../collisions/crash'
import { combatant, creatureOf, everyone, nameOf, shipOf, type Fight, type Play } from '../encounters/fight'
import { shipSize } from '../encounters/fitness'
import { ahead, clearance, mayBeWithin, sideOf } from '../encounters/geometry'
import { outlineOf } from '../encounters/ranges'
import { absence, isVessel } from '../encounters/standing'

function isTooSmallToStop(fight: Fight, ship: Ship, other: Combatant): boolean {
  const theirs = shipOf(fight, other)
  return other.underId !== null || ridesOver(ship, theirs ? shipSize(theirs) : creatureOf(other)!.size, fight.rules)
}

export interface ClearRun {
  feet: number
  /** What it would run into by going further. */
  blocker: Combatant | null
}

/** How far she can run on a heading. Monsters dive under whatever is in their way. */
export function clearRun(fight: Fight, one: Combatant, heading: number, wanted: number): ClearRun {
  const run: ClearRun = { feet: wanted, blocker: null }
  const ship = shipOf(fight, one)
  if (!ship || !fight.encounter.hasMap || wanted === 0) return run
  const hull = { ...outlineOf(fight, one), heading }
  for (const other of everyone(fight)) {
    if (other.id === one.id || !isVessel(other)) continue
    const theirs = outlineOf(fight, other)
    if (!mayBeWithin(hull, theirs, run.feet)) continue
    let water = clearance(hull, theirs)
    if (water >= run.feet || absence(fight, other)) continue
    if (isTooSmallToStop(fight, ship, other)) continue
    // This takes few steps, because each one crosses all the open water ahead.
    for (let gone = 0; gone < run.feet;) {
      const next = Math.min(run.feet, gone + Math.max(1, Math.floor(water)))
      const then = clearance({ ...hull, ...ahead(hull, heading, next) }, theirs)
      if (then < -0.01 && then < water - 0.01) Object.assign(run, { feet: gone, blocker: other })
      ;[gone, water] = [next, then]
    }
  }
  return run
}

/** Whatever is too small to stop her, and lies in the run that she is about to make, is pushed to the nearer side of it. */
export function shoulderAside(play: Play, one: Combatant, ship: Ship, far: number): void {
  const hull = outlineOf(play, one)
  const path = { ...hull, ...ahead(hull, hull.heading, far / 2), halfKeel: hull.halfKeel + far / 2 }
  for (const other of everyone(play)) {
    if (other.id === one.id || !isVessel(other) || other.underId !== null) continue
    const theirs = outlineOf(play, other)
    if (!mayBeWithin(path, theirs, 0) || clearance(path, theirs) > -0.01) continue
    if (absence(play, other) || other.aground === 'stuck' || !isTooSmallToStop(play, ship, other)) continue
    const abeam = hull.heading + sideOf(path, theirs)
    while (clearance(path, theirs) < 0) Object.assign(theirs, ahead(theirs, abeam, 0.5))
    Object.assign(combatant(play, other.id), { x: theirs.x, y: theirs.y })
    play.table.note(`${nameOf(play, other)} is too small to stop ${ship.name}, and is pushed aside.`)
  }
}

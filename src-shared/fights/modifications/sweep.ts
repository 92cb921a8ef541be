import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { manningOf } from '../../ships/ship/manning'
import { effectsOf, isTargeted, partsOf, type Part } from '../../ships/ship/parts'
import { rowedSpeed } from '../../ships/ship/speed'
import { combatant, everyone, nameOf, vesselOf, type Play } from '../encounters/fight'
import { works } from '../encounters/fitness'
import { ahead, clearance } from '../encounters/geometry'
import { hurt } from '../encounters/harm'
import { outlineOf } from '../encounters/ranges'
import { absence, isFoe } from '../encounters/standing'
import { passesSave } from './saves'

/** Hurts the foes in the water beside the path that she is about to take, each once in a turn. */
export function sweepPath(play: Play, one: Combatant, ship: Ship, far: number): void {
  for (const { target, weaponId, cause, feet, dc, dice, damageType } of effectsOf(ship, 'sweep')) {
    const isWorked = (part: Part): boolean =>
      works(ship, part) && (!part.movement || rowedSpeed(part.movement, manningOf(ship, play.rules).rowers) > 0)
    if (!partsOf(ship).some((part) => isTargeted(part, target, weaponId) && isWorked(part))) continue
    const hull = outlineOf(play, one)
    const path = { ...hull, ...ahead(hull, one.heading, far / 2), halfKeel: hull.halfKeel + far / 2 }
    for (const other of everyone(play)) {
      const deed = `${cause} at ${other.id}`
      const isInWater = vesselOf(play, other).id === other.id && other.body.kind !== 'barrel' && other.underId === null
      if (!isInWater || !isFoe(one, other) || absence(play, other) || one.spent.deeds.includes(deed)) continue
      if (clearance(path, outlineOf(play, other)) > feet) continue
      one.spent.deeds.push(deed)
      const victim = combatant(play, other.id)
      const rolled = Math.max(
        0,
        play.table.roll({ name: 'sweep', dice, purpose: `${cause} hit ${nameOf(play, other)}` }),
      )
      const amount = passesSave(play, victim, { ability: 'dex', dc }) ? Math.floor(rolled / 2) : rolled
      hurt(play, victim, null, { amount, type: damageType })
    }
  }
}

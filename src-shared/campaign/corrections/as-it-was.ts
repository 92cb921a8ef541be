import type { Trace } from '../../records/corrections'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { refitDamage, settleFate } from '../../ships/ship/damage'
import { findShip } from '../../ships/ship/ships'

/** Puts aside the damage that a repair did not mend, which may have come since. Returns the way to put it back. */
function setAsideDamage(ship: Ship, mended: Record<string, number>, isOfOnePart: boolean): () => void {
  const { destroyed } = ship
  const others = Object.entries(ship.damage)
    .filter(([id]) => id in mended || !isOfOnePart)
    .map(([id, hp]) => [id, Math.max(0, hp + (mended[id] ?? 0))] as const)
  function shift(direction: 1 | -1): void {
    for (const [id, hp] of others) ship.damage[id] = (ship.damage[id] ?? 0) + direction * hp
    refitDamage(ship)
  }
  shift(-1)
  return () => {
    shift(1)
    ship.destroyed = destroyed
  }
}

/** Does a command again as things stood: in the port where it was done, and for a repair, on what it mended. */
export function asItWas(state: State, trace: Trace, command: Record<string, unknown>, redo: () => void): void {
  const names = [command.ship, command.type === 'store.move' ? command.to : undefined]
  const ships = names.flatMap((name) => (typeof name === 'string' ? [findShip(state, name)] : []))
  const now = ships.map(({ portId, fate }) => ({ portId, fate }))
  const [ship] = ships
  const mended = command.type === 'repair' && trace.ships?.find(({ shipId }) => shipId === ship?.id)?.damage
  for (const one of ships) one.portId = trace.portId ?? ship!.portId
  const putBack = mended ? setAsideDamage(ship!, mended, Boolean(command.component)) : null
  redo()
  putBack?.()
  ships.forEach((one, place) => settleFate(Object.assign(one, now[place])))
}

import type { OlderFile } from '../migrations'

interface OldShip {
  fate?: string | null
  sinksIn?: number
}

interface OldCombatant {
  body: { kind: string; shipId?: string; ship?: OldShip; ac?: number | null }
  sinksIn?: number | null
}

interface OldState {
  ships?: Record<string, OldShip>
  encounters?: Record<string, { combatants?: Record<string, OldCombatant> }>
}

const ASSUMED_AC = 10

/** The rounds that a sinking ship has left move to the ship. A character's assumed AC becomes one that is not known. */
export function upgradeFights(file: OlderFile): void {
  const { ships = {}, encounters = {} } = file.state as OldState
  for (const one of Object.values(encounters).flatMap(({ combatants = {} }) => Object.values(combatants))) {
    const { body, sinksIn } = one
    const ship = body.ship ?? (body.shipId === undefined ? undefined : ships[body.shipId])
    if (ship?.fate === 'sinking' && sinksIn != null) ship.sinksIn = sinksIn
    delete one.sinksIn
    if (body.kind === 'monster') body.ac ??= ASSUMED_AC
    if (body.kind === 'character' && body.ac === ASSUMED_AC) body.ac = null
  }
}

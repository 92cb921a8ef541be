import type { OlderFile } from '../migrations'

interface OldShip {
  portId?: string | null
  formerPortId?: string
  fate?: string | null
  destroyed?: boolean
  damage?: Record<string, number>
  design: { components?: { id: string; kind: string; sharesHull?: boolean; hp?: number | null }[] }
  fittings?: { effects: { kind: string; target?: string; percent?: number; amount?: number }[] }[]
}

interface OldState {
  ships?: Record<string, OldShip>
  ports?: Record<string, { archived?: boolean }>
}

function isWreck({ design, fittings = [], damage = {} }: OldShip): boolean {
  const hull = design.components?.find(({ kind, sharesHull }) => kind === 'hull' && !sharesHull)
  if (!hull?.hp) return false
  const hp = fittings
    .flatMap(({ effects }) => effects)
    .filter(({ kind, target }) => kind === 'hp' && target === 'hull')
    .reduce((hp, { percent = 0, amount = 0 }) => Math.max(1, hp + Math.floor((hp * percent) / 100) + amount), hull.hp)
  return damage[hull.id] === hp
}

/** A ship used to keep a deleted port as her own, so a wreck there never got a fate. */
export function leaveDeletedPorts(file: OlderFile): void {
  const { ships = {}, ports = {} } = file.state as OldState
  for (const ship of Object.values(ships)) {
    if (!ship.portId || !ports[ship.portId]?.archived) continue
    ship.formerPortId = ship.portId
    ship.portId = null
    if (isWreck(ship) && !ship.destroyed) ship.fate ??= 'sinking'
  }
}

import type { Silhouette } from '../../../records/designs'
import type { ComponentShipRow } from '../../designs'
import { componentShips } from '../ships-and-sea/ships'

/** The published ships keep the playtest's stats, except for what is given here. */
function published(
  id: Silhouette,
  actionCrew: number[],
  { oarsNeed, ...changes }: { oarsNeed?: number; length?: number } = {},
): ComponentShipRow {
  const row = { ...componentShips[id]! }
  if (row.oars && oarsNeed) row.oars = { ...row.oars, rowers: [{ rowers: oarsNeed, speed: row.oars.speed }] }
  return { ...row, ...changes, name: `${row.name} (Saltmarsh)`, shortHanded: 'nothing', actionCrew }
}

export const saltmarshShips: Partial<Record<Silhouette, ComponentShipRow>> = {
  galley: published('galley', [3, 20, 40], { oarsNeed: 40 }),
  keelboat: published('keelboat', [1, 2]),
  longship: published('longship', [1], { oarsNeed: 20 }),
  rowboat: published('rowboat', [1]),
  'sailing-ship': published('sailing-ship', [3, 10, 20], { length: 100 }),
  warship: published('warship', [3, 10, 20], { oarsNeed: 20 }),
}

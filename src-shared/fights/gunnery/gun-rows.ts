import { reasonWords, ruled, type EdgeRuling } from '../../basics/dice/edges'
import { attempt } from '../../basics/refusal'
import { capitalised, signed } from '../../basics/text/words'
import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { crewMorale } from '../../ships/crew/quality'
import { extraDamageWords } from '../../ships/ship/differences'
import { attackWhy } from '../encounters/explain'
import type { Fight } from '../encounters/fight'
import { attackReasons, markOf } from './aim'
import { batteryOf, type Laying } from './battery'

/** Weapons of the same kind and state share one row. */
export interface GunRow {
  ids: string[]
  name: string
  isReady: boolean
  /** Its attack, or why it cannot make one. */
  words: string
  why: string
  reasons: string
}

/** Her weapons against a target, those that can fire first. */
export function gunRows(
  fight: Fight,
  one: Combatant,
  ship: Ship,
  target: Combatant,
  { component, edge, shot, side }: Laying & { component?: string | undefined; edge?: EdgeRuling | undefined },
): GunRow[] {
  const aimed = attempt(() => markOf(fight, one, target, component))
  const mark = aimed.ok ? aimed.value : markOf(fight, one, target)
  const rows = new Map<string, GunRow>()
  for (const { part, arm, fault } of batteryOf(fight, one, ship, target, { shot, side })) {
    const words = fault
      ? capitalised(fault)
      : `${signed(arm.toHit + crewMorale(ship, fight.rules))} against ${mark.ac === null ? 'an unknown AC' : `AC ${mark.ac}`}, ${arm.damage} ${arm.damageType ?? ''}${extraDamageWords(arm)}`.trim()
    const reasons = fault ? '' : reasonWords(ruled(attackReasons(fight, one, arm, mark), edge))
    const where = arm.facing === 'all-round' ? '' : `, ${arm.facing}`
    const key = [part.kindName, where, words, reasons].join()
    const ids = [...(rows.get(key)?.ids ?? []), arm.id]
    rows.set(key, {
      ids,
      name: `${ids.length > 1 ? `${part.kindName} ×${ids.length}` : part.name}${where}`,
      isReady: !fault,
      words,
      why: fault ? '' : attackWhy(fight, { part, arm }, mark),
      reasons,
    })
  }
  return [...rows.values()].sort((a, b) => Number(b.isReady) - Number(a.isReady))
}

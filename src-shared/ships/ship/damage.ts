import { sum } from '../../basics/money/money'
import { refuse } from '../../basics/refusal'
import { figure } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { DamageType } from '../../records/designs'
import type { RepairJob } from '../../records/repairs'
import type { Ship } from '../../records/ships'
import { defencesAgainst, type Defences } from '../designs/defences'
import { crashDamage, hasCrashed } from './falling'
import { defencesOf, hullOf, partsOf, poolOf, type Part } from './parts'

export interface Hit {
  amount: number
  type?: DamageType | undefined
  /** Damage of other types in the same hit. The threshold is compared with the total. */
  extra?: readonly { amount: number; type: DamageType }[] | undefined
  bypassThreshold?: boolean | undefined
}

export function damageOn(ship: Ship, part: Part): number {
  return ship.damage[poolOf(ship, part).id] ?? 0
}

export function isWrecked(ship: Ship): boolean {
  const hull = hullOf(ship)
  return hull.hp !== null && damageOn(ship, hull) >= hull.hp
}

/** The parts that have lost hit points of their own, in stat-block order. */
export function damagedParts(ship: Ship): Part[] {
  return partsOf(ship).filter((part) => ship.damage[part.id] !== undefined)
}

export function hpLost(ship: Ship): number {
  return sum(Object.values(ship.damage))
}

/** The ship as she would be with one component fully repaired, or all of them. */
export function mended(ship: Ship, componentId: string | null): Ship {
  const damage = Object.entries(ship.damage).filter(([id]) => componentId !== null && id !== componentId)
  return { ...ship, damage: Object.fromEntries(damage) }
}

/** The one way that her fate changes, so that only a sinking ship has rounds left to count. */
export function setFate(ship: Ship, fate: Ship['fate']): void {
  ship.fate = fate
  if (fate !== 'sinking') ship.sinksIn = null
}

/** A wreck away from port is sinking until the GM says otherwise; a hull with any HP is no wreck. */
export function settleFate(ship: Ship): void {
  if (!isWrecked(ship)) {
    setFate(ship, null)
    ship.destroyed = false
  } else if (ship.destroyed || (ship.portId !== null && ship.fate !== 'lost')) setFate(ship, null)
  else setFate(ship, ship.fate ?? 'sinking')
}

/** A job with nothing left to repair is over, or it would spend her money on the next damage unasked. */
function endIdleJobs(ship: Ship): void {
  const hasWork = ({ componentId }: RepairJob): boolean =>
    componentId === null ? hpLost(ship) > 0 : componentId in ship.damage
  if (!ship.repairJobs.every(hasWork)) ship.repairJobs = ship.repairJobs.filter(hasWork)
}

/** The one way that damage changes, so that it stays within the part's HP and her fate keeps in step. */
export function setDamage(ship: Ship, part: Part, damage: number): void {
  const pool = poolOf(ship, part)
  const kept = Math.min(damage, pool.hp ?? 0)
  if (kept > 0) ship.damage[pool.id] = kept
  else {
    delete ship.damage[pool.id]
    endIdleJobs(ship)
  }
  if (pool.kind === 'hull') settleFate(ship)
}

/** After her components change: each keeps its damage, as far as it still has HP to lose. */
export function refitDamage(ship: Ship): void {
  const pools = new Map(partsOf(ship).map((part) => [part.id, part]))
  for (const [id, damage] of Object.entries(ship.damage)) {
    const part = pools.get(id)
    if (part && !part.sharesHull) setDamage(ship, part, damage)
    else delete ship.damage[id]
  }
  endIdleJobs(ship)
  settleFate(ship)
}

/** Returns the HP really restored. */
export function restore(ship: Ship, part: Part, hp: number): number {
  const damage = damageOn(ship, part)
  const restored = Math.min(hp, damage)
  setDamage(ship, part, damage - restored)
  return restored
}

export function requireAfloat(ship: Ship): void {
  if (ship.destroyed) refuse(`${ship.name} is destroyed and cannot be repaired. If that is wrong, set her hull's HP.`)
  if (ship.fate === 'lost') refuse(`${ship.name} is lost. If she was saved, mark her as adrift or beached.`)
}

export function requireHp(ship: Ship, part: Part): number {
  return (
    poolOf(ship, part).hp ??
    refuse(`${ship.name}'s design gives no hit points for ${part.name}. Edit her stats to add them.`)
  )
}

/** What is left of a hit after immunity, resistance and vulnerability. `part` is where it strikes a ship. */
export function afterDefences(
  whole: Defences,
  { amount, type, extra }: Hit,
  table: Pick<Table, 'note'>,
  who = 'She',
  part?: Part,
): number {
  if (extra?.length) return sum([{ amount, type }, ...extra].map((one) => afterDefences(whole, one, table, who, part)))
  const defences = defencesAgainst(type, whole, part)
  if (defences.includes('immune')) {
    table.note(`${who} is immune to ${type} damage.`)
    return 0
  }
  let left = amount
  if (defences.includes('resistant'))
    table.note(`${who} resists ${type} damage, which halves it to ${figure((left = Math.floor(left / 2)))}.`)
  if (defences.includes('vulnerable'))
    table.note(`${who} is vulnerable to ${type} damage, which doubles it to ${figure((left *= 2))}.`)
  return left
}

/** Defences first, then the threshold, then all of it counts. Returns the damage that got through. */
export function dealDamage(ship: Ship, part: Part, hit: Hit, table: Table): number {
  const pool = poolOf(ship, part)
  const isItsOwn = hit.type !== undefined && part.defences?.[hit.type] !== undefined
  const amount = afterDefences(defencesOf(ship), hit, table, isItsOwn ? part.name : 'She', part)
  if (amount === 0 || pool.hp === null) return 0
  if (part.threshold !== null && amount < part.threshold) {
    table.note(
      `${figure(amount)} is below the threshold of ${part.threshold}${hit.bypassThreshold ? ', but the threshold is ignored' : ', and does nothing'}.`,
    )
    if (!hit.bypassThreshold) return 0
  }
  const before = pool.hp - damageOn(ship, pool)
  if (pool.kind === 'hull' && amount - before >= pool.hp) {
    ship.destroyed = true
    table.note(
      `The ${figure(amount - before)} damage left over is at least the hull's maximum of ${figure(pool.hp)}: she is destroyed.`,
    )
  }
  setDamage(ship, pool, pool.hp - before + amount)
  table.note(
    `${pool.name}: ${figure(before)} − ${figure(amount)} leaves ${figure(Math.max(0, before - amount))} of ${figure(pool.hp)} HP.`,
  )
  if (pool.movement && before > 0 && hasCrashed(ship) && !isWrecked(ship))
    dealDamage(ship, hullOf(ship), { amount: crashDamage(ship, table), type: 'bludgeoning' }, table)
  return amount
}

export function isGone(ship: Ship): boolean {
  return ship.destroyed || ship.fate === 'lost'
}

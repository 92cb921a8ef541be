import { plain } from '../../basics/lookup'
import { sum } from '../../basics/money/money'
import { refuse } from '../../basics/refusal'
import { figure } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { Person } from '../../records/crew'
import type { Port } from '../../records/ports'
import type { BillLine, RepairOrder } from '../../records/repairs'
import type { Ship } from '../../records/ships'
import type { Procedure } from '../../records/procedures'
import type { State } from '../../records/state'
import { requireOn, type Rules } from '../../rulebooks/rules'
import type { Roller } from '../../ships/crew/skills'
import { payDaily } from '../../ships/ledger/accounts'
import { portOf, requirePort } from '../../ships/ports/ports'
import { damagedParts, requireAfloat, restore } from '../../ships/ship/damage'
import type { Part } from '../../ships/ship/parts'
import { METHODS } from './methods'
import { say } from '../../basics/text/say'

/** All of the campaign that a repair reads, besides the ship. */
export type Yard = Pick<State, 'people' | 'ports'>

/** One of the ways to repair a ship. */
export interface Method {
  name: string
  procedure: Procedure
  /** What one attempt is. */
  unit: 'labour hour' | 'hour' | 'check' | 'day' | 'slot'
  /** What she must be in port for, such as "a dockyard". */
  inPortFor?: string
  usesPortLabour?: true
  /** Done now, it is one attempt, not as many as it takes. */
  triesOnce?: true
  canMend?(ship: Ship, part: Part): boolean
  /** Who does it. Refuses if somebody is needed and nobody can. */
  roller?(yard: Yard, ship: Ship, rules: Rules, named: Person | null): Roller | null
  /** How many attempts a day allows. */
  perDay(work: RepairWork): number
  /** How many hours one attempt takes, if it is not simply an hour or a day. */
  hoursEach?(rules: Rules): number
  attempt(work: RepairWork): void
}

/** An order being carried out on one ship. */
export interface RepairWork {
  ship: Ship
  order: RepairOrder
  table: Table
  method: Method
  port: Port | null
  roller: Roller | null
  buysMaterial: boolean
  /** What is left that this method can mend: on the whole ship, and of what was ordered. */
  allParts(): Part[]
  parts(): Part[]
  mend(part: Part, hp: number, spent?: { cost?: number; materials?: number }): void
  attempt(): void
  attempts: number
  bill: BillLine[]
}

export function workerCalled(yard: Pick<Yard, 'people'>, personId: string | null): Person | null {
  const person = personId === null ? null : plain(yard.people)[personId]!
  return person?.archived ? refuse(`${person.name} has been deleted. Give the work to someone else.`) : person
}

/** Refuses unless the method is open to this ship, here, with these people. */
export function beginWork(yard: Yard, ship: Ship, order: RepairOrder, table: Table, chosen?: Roller): RepairWork {
  const method = METHODS[order.method]
  requireOn(table.rules, method.procedure, `${method.name} repair`)
  requireAfloat(ship)
  const port = method.inPortFor ? requirePort(yard, ship, method.inPortFor) : portOf(yard, ship)
  const roller = chosen ?? method.roller?.(yard, ship, table.rules, workerCalled(yard, order.byId)) ?? null
  const by = method.inPortFor ? port!.name : (roller?.name ?? '')
  const lines = new Map<string, BillLine>()
  let isBilled = true

  const work: RepairWork = {
    ship,
    order,
    table,
    method,
    port,
    roller,
    buysMaterial: port !== null && order.buysMaterial === true,
    attempts: 0,
    bill: [],
    allParts: () => damagedParts(ship).filter((part) => method.canMend?.(ship, part) ?? true),
    parts: () => work.allParts().filter(({ id }) => order.componentId === null || id === order.componentId),
    attempt() {
      work.attempts++
      isBilled = false
      method.attempt(work)
    },
    mend(part, hp, { cost = 0, materials = 0 } = {}) {
      let line = lines.get(part.id)
      if (!line) {
        line = {
          ship: ship.name,
          component: part.name,
          method: order.method,
          by,
          hp: 0,
          attempts: 0,
          materials: 0,
          cost: 0,
        }
        lines.set(part.id, line)
        work.bill.push(line)
      }
      line.hp += restore(ship, part, hp)
      line.cost += cost
      line.materials += materials
      // An attempt that reaches several parts stands on the first one's line, so that the column adds up.
      if (!isBilled) line.attempts++
      isBilled = true
    },
  }
  return work
}

export function totalOf(bill: readonly BillLine[], column: 'hp' | 'attempts' | 'materials' | 'cost'): number {
  return sum(bill.map((line) => line[column]))
}

export function settleBill({ ship, table, method, port, bill }: RepairWork): void {
  const work = say`${method.name}${port && (method.inPortFor || method.roller) ? say` at ${port}` : ''}`
  const summed = { key: work.text, count: totalOf(bill, 'hp'), memo: (hp: number) => say`${work}: ${figure(hp)} HP` }
  payDaily(ship, table, totalOf(bill, 'cost'), 'repairs', summed)
}

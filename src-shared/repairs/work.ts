import { plain } from '../campaign/lookup'
import { refuse } from '../campaign/refusal'
import type { State } from '../campaign/state'
import type { Table } from '../campaign/table'
import type { Person } from '../crew/schema'
import type { Roller } from '../crew/skills'
import { pay } from '../ledger/accounts'
import { sum } from '../money/money'
import { portOf, requirePort } from '../ports/ports'
import type { Port } from '../ports/schema'
import type { BookId } from '../rulebooks/books'
import { requireBook, type Rules } from '../rulebooks/rules'
import { damagedParts, requireAfloat, restore } from '../ships/damage'
import type { Part } from '../ships/parts'
import type { Ship } from '../ships/schema'
import { figure } from '../text/words'
import { METHODS } from './methods'
import type { BillLine, Order } from './schema'

/** All of the campaign that a repair reads, besides the ship. */
export type Yard = Pick<State, 'people' | 'ports'>

/** One of the six ways to mend a ship. */
export interface Method {
  name: string
  book: BookId
  /** What one attempt is. */
  unit: 'labour hour' | 'hour' | 'check' | 'day' | 'slot'
  usesPortLabour?: true
  /** Done now, it is one attempt, not as many as it takes. */
  triesOnce?: true
  canMend?(ship: Ship, part: Part): boolean
  /** Who does it. Refuses if somebody is needed and nobody can. */
  roller?(yard: Yard, ship: Ship, rules: Rules, named: Person | null): Roller | null
  /** How many attempts a day allows. */
  perDay(work: Work): number
  /** Where an attempt is not simply an hour or a day. */
  hoursEach?(rules: Rules): number
  attempt(work: Work): void
}

/** An order being carried out on one ship. */
export interface Work {
  ship: Ship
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
export function beginWork(yard: Yard, ship: Ship, order: Order, table: Table, chosen?: Roller): Work {
  const method = METHODS[order.method]
  requireBook(table.rules, method.book, `${method.name} repair`)
  requireAfloat(ship)
  const port = method.usesPortLabour
    ? requirePort(yard, ship, order.method === 'dockyard' ? 'a dockyard' : 'port labour')
    : portOf(yard, ship)
  const roller = chosen ?? method.roller?.(yard, ship, table.rules, workerCalled(yard, order.byId)) ?? null
  const by = method.usesPortLabour ? port!.name : (roller?.name ?? '')
  const lines = new Map<string, BillLine>()
  let isBilled = true

  const work: Work = {
    ship,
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

export function settleBill({ ship, table, method, port, bill }: Work): void {
  const memo = `${method.name}${port && (method.usesPortLabour || method.roller) ? ` at ${port.name}` : ''}: ${figure(totalOf(bill, 'hp'))} HP`
  pay(ship, table, totalOf(bill, 'cost'), 'repairs', memo)
}

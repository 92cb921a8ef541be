import { isSame } from '../../basics/same'
import { SETTINGS, TALLIES, type Edit, type ShipTrace, type Trace } from '../../records/corrections'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { chestOf } from '../../ships/ledger/accounts'
import { pathOf, placeOf } from './fields'

function swapped<Thing>(
  before: Thing[],
  after: Thing[],
  idOf: (thing: Thing) => string,
): { gained: string[]; lost: Thing[] } | undefined {
  if (before === after) return undefined
  const missingFrom = (these: Thing[], those: Thing[]): Thing[] => {
    const others = new Map(those.map((thing) => [idOf(thing), thing]))
    return these.filter((thing) => !isSame(thing, others.get(idOf(thing))))
  }
  const [gained, lost] = [missingFrom(after, before).map(idOf), missingFrom(before, after)]
  return gained.length + lost.length > 0 ? { gained, lost } : undefined
}

/** For lists of things that are counted: each one that differs, with the differences in place of its counts. */
function shifted<Thing extends Record<Count, number>, Count extends string>(
  before: Thing[],
  after: Thing[],
  key: keyof Thing,
  counts: Count[],
): Thing[] | undefined {
  if (before === after) return undefined
  const [was, now] = [before, after].map((things) => new Map(things.map((thing) => [thing[key], thing])))
  const shifts = [...new Map([...was!, ...now!])].flatMap(([id, thing]) => {
    const by = counts.map((count) => [count, (now!.get(id)?.[count] ?? 0) - (was!.get(id)?.[count] ?? 0)] as const)
    return by.some(([, shift]) => shift !== 0) ? [{ ...thing, ...Object.fromEntries(by) }] : []
  })
  return shifts.length > 0 ? shifts : undefined
}

function withoutBlanks<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields
}

function shipTrace(before: Ship, after: Ship): ShipTrace[] {
  const hurts = ({ damage }: Ship): { id: string; hp: number }[] =>
    Object.entries(damage).map(([id, hp]) => ({ id, hp }))
  const damage = shifted(hurts(before), hurts(after), 'id', ['hp'])
  const changedHands = before.title.length !== after.title.length
  const officers = changedHands && after.crew.berths.length === 0 ? before.crew.berths : []
  const trace = withoutBlanks({
    shipId: after.id,
    damage: damage && Object.fromEntries(damage.map(({ id, hp }) => [id, hp])),
    stores: shifted(before.stores, after.stores, 'itemId', ['quantity', 'cost']),
    shares: shifted(before.holdings, after.holdings, 'ownerId', ['shares', 'oddCoppers'])?.map(
      ({ ownerId, shares, oddCoppers }) => ({ ownerId, shares, oddCoppers }),
    ),
    fittings: swapped(before.fittings, after.fittings, ({ id }) => id),
    builds: swapped(before.builds, after.builds, ({ fitting }) => fitting.id),
    components: swapped(before.design.components, after.design.components, ({ id }) => id),
    officers: officers.length > 0 ? officers : undefined,
    management: (changedHands && !after.management && before.management) || undefined,
    chest:
      before.chestId && before.chestId !== after.chestId ? { was: before.chestId, became: chestOf(after) } : undefined,
  })
  return Object.keys(trace).length > 1 ? [trace] : []
}

/** What stands for "it did not exist": a ship that is taken back is deleted, and a debt is nothing. */
const BEFORE_IT_WAS: Partial<Record<Edit['field'], Edit['was']>> = {
  'ships.archived': true,
  'recurring.isEnded': true,
  'promises.owed': 0,
  'promises.percent': 0,
  'loans.principal': 0,
  'loans.interest': 0,
}

function changedIds<Thing>(before: Record<string, Thing>, after: Record<string, Thing>): string[] {
  return before === after ? [] : Object.keys(after).filter((id) => before[id] !== after[id])
}

function editsOf(before: State, after: State, shipIds: string[]): Edit[] {
  return [...TALLIES, ...SETTINGS].flatMap((field) => {
    const { kind } = pathOf(field)
    return (kind === 'ships' ? shipIds : changedIds<unknown>(before[kind], after[kind])).flatMap((id) => {
      const [[now, key], then] = [placeOf(after, field, id)!, placeOf(before, field, id)]
      const was = then ? then[0][key] : BEFORE_IT_WAS[field]
      return was === undefined || was === now[key] ? [] : [{ field, id, was, became: now[key]! }]
    })
  })
}

const TRACED = {
  state: ['ships', 'owners', 'promises', 'loans', 'recurring', 'corrected', 'dice', 'nextId'],
  ship: [
    'damage',
    'destroyed',
    'fate',
    'stores',
    'holdings',
    'title',
    'fittings',
    'builds',
    'design',
    'crew',
    'archived',
    'fleetId',
    'service',
    'carrierId',
    'chestId',
    'prisoners',
  ],
  design: ['components'],
  crew: ['hands', 'quality', 'morale'],
}

function differsBeyond<Thing extends object>(before: Thing, after: Thing, traced: string[]): boolean {
  const keys = before === after ? [] : (Object.keys(after) as (keyof Thing & string)[])
  return keys.some((key) => !traced.includes(key) && !isSame(before[key], after[key]))
}

/** What a change did besides moving money. Undefined if it did nothing that a correction could take back. */
export function traceOf(before: State, after: State, movesMoney: boolean): Trace | undefined {
  if (before.day !== after.day) return { spansDays: true }
  const shipIds = changedIds(before.ships, after.ships)
  const pairs = shipIds.flatMap((id) => (before.ships[id] ? [[before.ships[id], after.ships[id]!] as const] : []))
  const ships = pairs.flatMap(([was, now]) => shipTrace(was, now))
  const edits = editsOf(before, after, shipIds)
  if (ships.length + edits.length === 0 && !movesMoney) return undefined
  const isPartial =
    differsBeyond(before, after, TRACED.state) ||
    pairs.some(
      ([was, now]) =>
        differsBeyond(was, now, TRACED.ship) ||
        differsBeyond(was.crew, now.crew, TRACED.crew) ||
        differsBeyond(was.design, now.design, TRACED.design),
    )
  const trace = {
    ...(ships.length > 0 && { ships }),
    ...(edits.length > 0 && { edits }),
    ...(isPartial && { isPartial }),
  }
  return Object.keys(trace).length > 0 ? trace : undefined
}

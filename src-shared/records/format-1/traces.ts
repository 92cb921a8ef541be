import type { OlderFile } from '../migrations'

type Item = Record<string, unknown> & { id?: string; fitting?: { id: string } }

interface Edit {
  at: string[]
  was?: unknown
  became?: unknown
}

interface Swap {
  gained: string[]
  lost: Item[]
}

interface OldShipTrace {
  shipId: string
  damage?: Record<string, number>
  stores?: { itemId: string; quantity: number; cost: number }[]
  shares?: { ownerId: string; shares: number; oddCoppers: number }[]
  fittings?: Swap
  builds?: Swap
  components?: Swap
  officers?: { personId: string }[]
  management?: object
  chest?: { was: string; became: string }
}

interface OldTrace {
  ships?: OldShipTrace[]
  edits?: { field: string; id: string; was: unknown; became: unknown }[]
  command?: { type: string }
}

interface OldShip {
  fittings?: Item[]
  builds?: Item[]
  design: { components?: Item[] }
  title?: { number?: number; day: number; text: string }[]
}

interface OldLine {
  id: number
  day: number
  type: string
  ships: string[]
  trace?: OldTrace
  papers?: { corrects?: number }
}

const LISTS = { fittings: ['fittings'], builds: ['builds'], components: ['design', 'components'] } as const

/** How the deed of each command began. */
const DEEDS: Record<string, RegExp> = {
  'shares.transfer': / (sold|gave) [\d,]+ shares? to /,
  'shares.set': /^(Entered in the books|Her shares were set anew)$/,
  'ship.buy': /^Bought( at |$)/,
  'ship.sell': /^Sold( to |$)/,
  'ship.lose': /^Lost(: |$)/,
  'ship.capture': /^Captured by /,
  'encounter.prize': /^Captured by /,
  'encounter.sell': /^Sold as a prize$/,
}

const keyOf = (item: Item): string => item.fitting?.id ?? item.id!

/** A count that moved by so much. Format 1 did not keep where it stood. */
const shift = (at: string[], by: number): Edit[] =>
  by === 0 ? [] : [{ at, [by > 0 ? 'became' : 'was']: Math.abs(by) }]

/** Cargo or shares that came or went, with the count that goes along with them. */
function stockEdits(at: string[], item: Item, stock: string, other: string): Edit[] {
  const [by, along] = [item[stock] as number, item[other] as number]
  const isSameWay = by * along > 0
  const side = { ...item, [stock]: Math.abs(by), [other]: isSameWay ? Math.abs(along) : 0 }
  const rest = shift([...at, other], isSameWay ? 0 : along)
  return by === 0 ? rest : [{ at, [by > 0 ? 'became' : 'was']: side }, ...rest]
}

/** Format 1 kept only the id of what was gained. `known` has each item as it was after this line. */
function swapEdits(at: string[], { gained, lost }: Swap, known: Map<string, Item>): Edit[] {
  const place = (key: string): string => [...at, key].join('\n')
  const edits = [...new Set([...gained, ...lost.map(keyOf)])].map((key) => {
    const was = lost.find((item) => keyOf(item) === key)
    const became = gained.includes(key) && (known.get(place(key)) ?? { id: key })
    return { at: [...at, key], ...(was && { was }), ...(became && { became }) }
  })
  for (const item of lost) known.set(place(keyOf(item)), item)
  return edits
}

function shipEdits(trace: OldShipTrace, known: Map<string, Item>): Edit[] {
  const { shipId, damage = {}, stores = [], shares = [], officers = [], management, chest } = trace
  const at = (...path: string[]): string[] => ['ships', shipId, ...path]
  return [
    ...Object.entries(damage).flatMap(([part, by]) => shift(at('damage', part), by)),
    ...stores.flatMap((lot) => stockEdits(at('stores', lot.itemId), lot, 'quantity', 'cost')),
    ...shares.flatMap((one) => stockEdits(at('holdings', one.ownerId), one, 'shares', 'oddCoppers')),
    ...Object.entries(LISTS).flatMap(([list, path]) => {
      const swap = trace[list as keyof typeof LISTS]
      return swap ? swapEdits(at(...path), swap, known) : []
    }),
    ...officers.map((berth) => ({ at: at('crew', 'berths', berth.personId), was: berth })),
    ...(management ? [{ at: at('management'), was: management, became: null }] : []),
    ...(chest ? [{ at: at('chestId'), was: chest.was, became: chest.became === shipId ? null : chest.became }] : []),
  ]
}

function itemsOf(ships: Record<string, OldShip>): Map<string, Item> {
  const known = new Map<string, Item>()
  for (const [id, { fittings = [], builds = [], design }] of Object.entries(ships)) {
    const lists = { fittings, builds, components: design.components ?? [] }
    for (const [list, path] of Object.entries(LISTS))
      for (const item of lists[list as keyof typeof LISTS])
        known.set(['ships', id, ...path, keyOf(item)].join('\n'), item)
  }
  return known
}

/** Numbers the deeds that a line wrote. It is called from the latest line back, so each takes the last deed that fits. */
function deedEdits({ type, day, ships: ids, trace }: OldLine, ships: Record<string, OldShip>): Edit[] {
  const wording = DEEDS[trace?.command?.type ?? type]
  const traded = ids.filter((id) =>
    trace?.ships?.some(({ shipId, shares }) => shipId === id && shares?.some((one) => one.shares)),
  )
  return (wording ? (traded.length > 0 ? traded : ids) : []).flatMap((shipId) => {
    const title = ships[shipId]?.title ?? []
    const place = title.findLastIndex((deed) => !deed.number && deed.day === day && wording!.test(deed.text))
    if (place < 0) return []
    const deed = Object.assign(title[place]!, { number: place + 1 })
    return [{ at: ['ships', shipId, 'title', String(deed.number)], became: structuredClone(deed) }]
  })
}

/** Rewrites each trace as a list of edits, so that old lines can still be reversed and amended. */
export function convertTraces(older: OlderFile): void {
  const { state, log } = older as unknown as { state: { ships?: Record<string, OldShip> }; log: OldLine[] }
  const known = itemsOf(state.ships ?? {})
  for (const line of log.toReversed()) {
    if (!line.trace) continue
    const { ships = [], edits: figures = [], ...rest } = line.trace
    const edits = [
      ...figures.map(({ field, id, was, became }) => ({ at: field.split('.').toSpliced(1, 0, id), was, became })),
      ...ships.flatMap((trace) => shipEdits(trace, known)),
      ...deedEdits(line, state.ships ?? {}),
      // Format 1 took back the recruiting with its fee, and traced neither.
      ...(line.type === 'ship.manage' && 'isPartial' in rest ? recruitingEdits(line) : []),
    ]
    let first = line
    while (first.papers?.corrects && first.papers.corrects < first.id) first = log[first.papers.corrects - 1]!
    const day = rest.command && first.day !== line.day ? { day: first.day } : {}
    Object.assign(line, { trace: { ...rest, ...day, ...(edits.length > 0 && { edits, isRelative: true }) } })
  }
}

function recruitingEdits({ ships }: OldLine): Edit[] {
  const became = { isRecruiting: true, isRecalled: false, daysLeft: 1, complication: null, earned: 0 }
  return ships.slice(0, 1).map((id) => ({ at: ['ships', id, 'management'], was: null, became }))
}

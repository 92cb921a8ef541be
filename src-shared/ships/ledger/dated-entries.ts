import type { Entry } from '../../records/ledger'

/** By date, and within a day in the order of booking. */
const inOrder = (a: Entry, b: Entry): number => a.day - b.day || a.id - b.id

/** The first place in a sorted list at which `isPast` holds. */
function firstPlace<Row>(rows: readonly Row[], isPast: (row: Row) => boolean): number {
  let [low, high] = [0, rows.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (isPast(rows[middle]!)) high = middle
    else low = middle + 1
  }
  return low
}

/** Up to this many entries are placed one by one; more, as an import brings, in one pass. */
const FEW = 64

/** Entries kept in date order as they are booked, back-dated and undone. */
export class DatedEntries {
  rows: Entry[] = []

  placeOf(entry: Entry): number {
    return firstPlace(this.rows, (row) => inOrder(row, entry) >= 0)
  }

  update(undone: readonly Entry[], booked: readonly Entry[]): void {
    if (undone.length > FEW) this.rows = this.rows.filter(({ id }) => id < undone[0]!.id)
    else for (const entry of undone) this.rows.splice(this.placeOf(entry), 1)
    if (booked.length > FEW) this.rows = this.rows.concat(booked).sort(inOrder)
    else for (const entry of booked) this.rows.splice(this.placeOf(entry), 0, entry)
  }
}

/** Each call gives what has been undone and booked since the last, looking only at the ledger's end. */
export function follow(ledger: readonly Entry[], seen: Entry[] = []): () => [undone: Entry[], booked: Entry[]] {
  return () => {
    let same = Math.min(seen.length, ledger.length)
    while (same > 0 && seen[same - 1] !== ledger[same - 1]) same--
    const [undone, booked] = [seen.splice(same), ledger.slice(same)]
    for (const entry of booked) seen.push(entry)
    return [undone, booked]
  }
}

/** Entries are booked line by line, so one line's lie together. */
export function entriesOfLine(ledger: readonly Entry[], lineId: number): Entry[] {
  return ledger.slice(
    firstPlace(ledger, ({ logId }) => logId >= lineId),
    firstPlace(ledger, ({ logId }) => logId > lineId),
  )
}

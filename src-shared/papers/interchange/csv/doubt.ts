import { Refusal } from '../../../basics/refusal'
import { figure } from '../../../basics/text/words'

/** The things that a GM can be asked about a sheet. */
export type DoubtKind =
  'sheet' | 'column' | 'decimal' | 'order' | 'calendar' | 'date' | 'account' | 'name' | 'row' | 'way'

/** A refusal that the GM can settle without changing the sheet. Its kind tells the command line which flag does it. */
export class Doubt extends Refusal {
  constructor(
    readonly kind: DoubtKind,
    message: string,
  ) {
    super(message)
  }
}

export function doubt(kind: DoubtKind, message: string): never {
  throw new Doubt(kind, message)
}

const faultyRows = new WeakMap<Refusal, number>()

/** The number of the row that an error is about, if the GM can go on by changing that row or leaving it out. */
export function faultyRow(error: unknown): number | undefined {
  return error instanceof Refusal ? faultyRows.get(error) : undefined
}

/** Puts the row's number before any refusal, and keeps its kind. */
export function inRow<T>(sheetName: string, number: number, work: () => T): T {
  try {
    return work()
  } catch (error) {
    if (error instanceof Refusal) error.message = `${sheetName}, row ${figure(number)}: ${error.message}`
    // Any other doubt is a question about the whole sheet.
    if (error instanceof Doubt ? error.kind === 'date' : error instanceof Refusal)
      faultyRows.set(error as Refusal, number)
    throw error
  }
}

import type { Campaign } from '../../../records/campaign'
import type * as z from 'zod'
import { LIMITS } from '../../../basics/limits'
import { suggestion } from '../../../basics/lookup'
import { refuse } from '../../../basics/refusal'
import { counted, folded, listed, quoted } from '../../../basics/text/words'
import type { Entry } from '../../../records/ledger'
import { accountOf } from '../../../ships/ledger/accounts'
import { plainCategory } from '../../../ships/ledger/add-entry'
import type { importEntries } from '../../../ships/ledger/import-entries'
import { accountHolders } from '../../../ships/ship/ships'
import { hasEnds, type SheetColumn } from './columns'
import { doubt, inRow } from './doubt'
import { markDuplicates } from './duplicates'
import { holderFinder } from './holders'
import { requireAnswers } from './questions'
import type { ReadRow, ReadRows } from './read-rows'

/** For a name that is no ship's or owner's: an account to open, the outside world, or the id of whoever is meant. */
export type Meaning = 'owner' | 'outside' | { id: string }

export interface Matching {
  /** For a sheet without From and To. */
  accountId: string | null
  meaningOf(name: string): Meaning | undefined
}

/** `from` and `to` are ids, or the names of new owners. */
export interface PlannedEntry extends Pick<Entry, 'day' | 'from' | 'to' | 'amount' | 'category' | 'memo'> {
  row: number
  dated: ReadRow['dated']
  /** The ledger has one like it, or one that is taken to be this very one. */
  duplicate: 'same' | 'likely' | null
}

export interface Plan {
  entries: PlannedEntry[]
  newOwners: string[]
  /** "Skipped 2 rows with no amount and 1 totals row." and the like. */
  remarks: string[]
}

/** The names in a sheet that are no ship's or owner's, each once. */
export function strangersIn({ state }: Campaign, rows: readonly ReadRow[]): string[] {
  const holderCalled = holderFinder(state)
  const names = new Set(rows.flatMap(({ from, to, account }) => [from, to, account]))
  const strangers = [...names].filter((name) => name && !holderCalled(name))
  return [...new Map(strangers.toReversed().map((name) => [folded(name), name])).values()].reverse()
}

export function planImport(
  campaign: Campaign,
  sheetName: string,
  columns: readonly SheetColumn[],
  read: ReadRows,
  matching: Matching,
): Plan {
  requireAnswers(sheetName, read.questions)
  const { state } = campaign
  const holderCalled = holderFinder(state)
  const newOwners = new Map<string, string>()
  const isFromAndTo = hasEnds(columns)

  function place({ number, amount, day, ...row }: ReadRow): PlannedEntry {
    const outsiders: string[] = []
    function holder(name: string): string | null {
      const known = name ? holderCalled(name) : null
      if (known !== undefined) return known
      const meaning =
        matching.meaningOf(name) ??
        doubt(
          'name',
          `There is no ship or owner called ${quoted(name)}.${suggestion(
            accountHolders(state).map((one) => one.name),
            name,
          )}`,
        )
      if (typeof meaning === 'object') return meaning.id
      if (meaning === 'outside') {
        outsiders.push(name)
        return null
      }
      if (name.length > LIMITS.nameLength) refuse(`A name can have at most ${LIMITS.nameLength} characters.`)
      if (!newOwners.has(folded(name))) newOwners.set(folded(name), name)
      return newOwners.get(folded(name))!
    }
    const own = isFromAndTo ? null : ((row.account ? holder(row.account) : null) ?? matching.accountId)
    const [from, to] = isFromAndTo ? [holder(row.from), holder(row.to)] : amount < 0 ? [own, null] : [null, own]
    if (isFromAndTo && amount < 0) refuse('With From and To columns, a negative amount is unclear. Make it positive.')
    if (from === to)
      refuse(
        from !== null
          ? 'From and To are the same.'
          : isFromAndTo
            ? 'Neither From nor To names a ship or an owner.'
            : 'It names no ship or owner.',
      )
    const memo = [...outsiders, row.memo].filter(Boolean).join(': ')
    return {
      row: number,
      day,
      dated: row.dated,
      from,
      to,
      amount: Math.abs(amount),
      category: row.category || plainCategory(from, to),
      memo,
      duplicate: null,
    }
  }

  if (!isFromAndTo && matching.accountId === null && read.rows.some(({ account }) => !account))
    doubt('account', `${sheetName} does not say whose money it is. Choose its ship or owner.`)
  const placed = read.rows.map((row) => inRow(sheetName, row.number, () => place(row)))
  const entries = placed.filter(({ from, to }) => !from || !to || accountOf(state, from) !== accountOf(state, to))
  markDuplicates(campaign, entries)
  const { noAmount, totals } = read.skipped
  const skipped = [
    noAmount > 0 && `${counted(noAmount, 'row')} with no amount`,
    totals > 0 && counted(totals, 'totals row'),
    placed.length > entries.length && `${counted(placed.length - entries.length, 'row')} within one shared chest`,
  ].filter((words) => words !== false)
  const ahead = entries.filter(({ day }) => day > state.day).length
  const remarks = [
    ...(skipped.length > 0 ? [`Skipped ${listed(skipped)}.`] : []),
    ...(ahead > 0 ? [`${counted(ahead, 'entry is', 'entries are')} dated after today in the campaign.`] : []),
    ...read.remarks,
  ]
  return { entries, newOwners: [...newOwners.values()], remarks }
}

export function importCommand(
  source: string,
  entries: readonly PlannedEntry[],
  newOwners: string[],
): { type: 'ledger.import' } & z.input<typeof importEntries.fields> {
  const named = new Set(entries.flatMap(({ from, to }) => [from, to]))
  return {
    type: 'ledger.import',
    source: source.slice(-LIMITS.nameLength),
    newOwners: newOwners.filter((name) => named.has(name)),
    entries: entries.map(({ day, from, to, amount, category, memo }) => ({
      date: day,
      from,
      to,
      amount: `${amount} cp`,
      category,
      memo,
    })),
  }
}

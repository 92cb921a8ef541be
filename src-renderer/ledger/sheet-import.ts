import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import { attempt, type Result } from '@shared/basics/refusal'
import { folded } from '@shared/basics/text/words'
import type { SheetColumn, Way } from '@shared/papers/interchange/csv/columns'
import { faultyRow } from '@shared/papers/interchange/csv/doubt'
import { planImport, strangersIn, type Plan, type PlannedEntry } from '@shared/papers/interchange/csv/plan'
import type { Questions, RowKind } from '@shared/papers/interchange/csv/questions'
import { readRows, type SheetAnswers } from '@shared/papers/interchange/csv/read-rows'
import type { Sheet, SheetRow } from '@shared/papers/interchange/csv/sheet'
import { likelyTabs, openSheetFile } from '@shared/papers/interchange/csv/sheet-file'
import type { FileOf } from '../interchange/import-file'
import { keptReview } from '../interchange/kept-review'
import { useCampaign } from '../stores/campaign'

type Spelling = Pick<SheetAnswers, 'decimal' | 'order' | 'calendar'>

export interface SheetImport {
  file: Ref<FileOf<'ledger'> | null>
  /** The workbook's sheet that the GM has chosen. */
  title: Ref<string | undefined>
  likelyTitles: ComputedRef<string[]>
  sheet: ComputedRef<Sheet | undefined>
  /** The GM's own matching: of columns, of how numbers are written, of the account, and of names that we do not know. */
  columns: Ref<SheetColumn[]>
  spelling: Ref<Spelling>
  rowKinds: Ref<Map<string, RowKind>>
  ways: Ref<Map<string, Way>>
  questions: ComputedRef<Questions | undefined>
  accountId: Ref<string | null>
  /** By folded name; under the empty name, for all the others. */
  meanings: Ref<Map<string, string>>
  strangers: ComputedRef<string[]>
  plan: ComputedRef<Plan | undefined>
  fault: ComputedRef<string | undefined>
  /** The row that the fault is in, if changing it or leaving it out is the way on. */
  faulty: ComputedRef<SheetRow | undefined>
  /** The cells that the GM has retyped, by their row's number. */
  edits: Ref<Map<number, string[]>>
  isTicked(entry: PlannedEntry): boolean
  toggle(entry: PlannedEntry): void
}

/** A step that fails may name the row at fault. */
type Step<Value> = Result<Value> & { row?: number }

function after<From, To>(earlier: Step<From> | undefined, step: (value: From) => To): Step<To> | undefined {
  if (!earlier?.ok) return earlier
  let row: number | undefined
  const result = attempt(() => {
    try {
      return step(earlier.value)
    } catch (error) {
      row = faultyRow(error)
      throw error
    }
  })
  return { ...result, row }
}

/** One row can give two entries: money in, and money out. */
const keyOf = ({ row, to }: PlannedEntry): string => `${row} ${to === null}`

const valueOf = <Value>(result: Result<Value> | undefined): Value | undefined => (result?.ok ? result.value : undefined)

/** From a file's cells to the entries that it would add. Each step is redone only when what it depends on changes. */
export const useSheetImport = keptReview((): SheetImport => {
  const file = shallowRef<FileOf<'ledger'> | null>(null)
  const campaign = useCampaign()
  const columns = shallowRef<SheetColumn[]>([])
  const spelling = ref<Spelling>({})
  const accountId = ref<string | null>(null)
  const meanings = ref(new Map<string, string>())

  const rowKinds = ref(new Map<string, RowKind>())
  const ways = ref(new Map<string, Way>())
  const title = ref<string>()
  const edits = ref(new Map<number, string[]>())
  const ticks = ref(new Map<string, boolean>())

  // A change to the campaign must not open the sheet again, as that would forget the GM's answers.
  const opened = shallowRef<Result<Sheet>>()
  const edited = computed(() =>
    after(opened.value, (given) => ({
      ...given,
      rows: given.rows.map((row) => {
        const cells = edits.value.get(row.number)
        return cells ? { number: row.number, cells } : row
      }),
    })),
  )
  const sheet = computed(() => valueOf(edited.value))
  watch(file, () => (title.value = undefined), { flush: 'sync' })
  watch([file, title], ([given, chosen]) => {
    opened.value = given ? attempt(() => openSheetFile(campaign.state, given, chosen)) : undefined
    columns.value = valueOf(opened.value)?.columns ?? []
    if (!given) accountId.value = null
    spelling.value = {}
    for (const answers of [meanings, rowKinds, ways, edits, ticks]) answers.value.clear()
  })

  const read = computed(() => {
    const answers = { ...spelling.value, rows: rowKinds.value, ways: ways.value }
    return after(edited.value, (sheet) => readRows(campaign.state, sheet, columns.value, answers))
  })
  const strangers = computed(() => strangersIn(campaign.whole, valueOf(read.value)?.rows ?? []))
  const planned = computed(() =>
    after(read.value, (rows) =>
      planImport(campaign.whole, sheet.value!.name, columns.value, rows, {
        accountId: accountId.value,
        meaningOf(name) {
          const meaning = meanings.value.get(folded(name)) ?? meanings.value.get('')
          return meaning === undefined || meaning === 'owner' || meaning === 'outside' ? meaning : { id: meaning }
        },
      }),
    ),
  )
  const fault = computed(() => (planned.value?.ok === false ? planned.value.message : undefined))
  // What the ledger has already starts unticked, and all else ticked.
  const isTicked = (entry: PlannedEntry): boolean => ticks.value.get(keyOf(entry)) ?? entry.duplicate !== 'same'
  return {
    file,
    edits,
    isTicked,
    toggle: (entry) => void ticks.value.set(keyOf(entry), !isTicked(entry)),
    faulty: computed(() => {
      const row = planned.value?.row
      return row === undefined ? undefined : sheet.value?.rows.find(({ number }) => number === row)
    }),
    title,
    likelyTitles: computed(() =>
      file.value && 'tabs' in file.value ? likelyTabs(campaign.state, file.value.tabs) : [],
    ),
    rowKinds,
    ways,
    questions: computed(() => valueOf(read.value)?.questions),
    sheet,
    columns,
    spelling,
    accountId,
    meanings,
    strangers,
    plan: computed(() => valueOf(planned.value)),
    fault,
  }
})

import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import { attempt, type Result } from '@shared/basics/refusal'
import { folded } from '@shared/basics/text/words'
import type { SheetColumn, Way } from '@shared/papers/interchange/csv/columns'
import { planImport, strangersIn, type Plan } from '@shared/papers/interchange/csv/plan'
import type { Questions, RowKind } from '@shared/papers/interchange/csv/questions'
import { readRows, type SheetAnswers } from '@shared/papers/interchange/csv/read-rows'
import type { Sheet } from '@shared/papers/interchange/csv/sheet'
import { likelyTabs, openSheetFile, type SheetFile } from '@shared/papers/interchange/csv/sheet-file'
import { useCampaign } from '../stores/campaign'

type Spelling = Pick<SheetAnswers, 'decimal' | 'order' | 'calendar'>

export interface SheetImport {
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
}

function after<From, To>(earlier: Result<From> | undefined, step: (value: From) => To): Result<To> | undefined {
  return earlier?.ok ? attempt(() => step(earlier.value)) : earlier
}

const valueOf = <Value>(result: Result<Value> | undefined): Value | undefined => (result?.ok ? result.value : undefined)

/** From a file's cells to the entries that it would add. Each step is redone only when what it depends on changes. */
export function useSheetImport(file: Ref<SheetFile | null>): SheetImport {
  const campaign = useCampaign()
  const columns = shallowRef<SheetColumn[]>([])
  const spelling = ref<Spelling>({})
  const accountId = ref<string | null>(null)
  const meanings = ref(new Map<string, string>())

  const rowKinds = ref(new Map<string, RowKind>())
  const ways = ref(new Map<string, Way>())
  const title = ref<string>()

  // A change to the campaign must not open the sheet again, as that would forget the GM's answers.
  const opened = shallowRef<Result<Sheet>>()
  const sheet = computed(() => valueOf(opened.value))
  watch(file, () => (title.value = undefined), { flush: 'sync' })
  watch([file, title], ([given, chosen]) => {
    opened.value = given ? attempt(() => openSheetFile(campaign.state, given, chosen)) : undefined
    columns.value = sheet.value?.columns ?? []
    spelling.value = {}
    for (const answers of [meanings, rowKinds, ways]) answers.value.clear()
  })

  const read = computed(() => {
    const answers = { ...spelling.value, rows: rowKinds.value, ways: ways.value }
    return after(opened.value, (sheet) => readRows(campaign.state, sheet, columns.value, answers))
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
  return {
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
}

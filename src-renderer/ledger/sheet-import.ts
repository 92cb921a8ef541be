import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import { attempt, type Result } from '@shared/basics/refusal'
import { folded } from '@shared/basics/text/words'
import type { SheetFile } from '@shared/campaign/bridge/ledger'
import type { SheetColumn } from '@shared/papers/interchange/csv/columns'
import { planImport, strangersIn, type Plan } from '@shared/papers/interchange/csv/plan'
import { readRows, type Spelling } from '@shared/papers/interchange/csv/read-rows'
import { openSheet, type Sheet } from '@shared/papers/interchange/csv/sheet'
import { useCampaign } from '../stores/campaign'

export interface SheetImport {
  sheet: ComputedRef<Sheet | undefined>
  /** The GM's own matching: of columns, of how figures are spelled, of the account, and of names that we do not know. */
  columns: Ref<SheetColumn[]>
  spelling: Ref<Spelling>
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

/** From a file's text to the entries that it would book. Each step is redone only when what it depends on changes. */
export function useSheetImport(file: Ref<SheetFile | null>): SheetImport {
  const campaign = useCampaign()
  const columns = shallowRef<SheetColumn[]>([])
  const spelling = ref<Spelling>({})
  const accountId = ref<string | null>(null)
  const meanings = ref(new Map<string, string>())

  const opened = computed(() => (file.value ? attempt(() => openSheet(file.value!.text, file.value!.name)) : undefined))
  const sheet = computed(() => valueOf(opened.value))
  watch(
    sheet,
    (fresh) => {
      columns.value = fresh?.columns ?? []
      spelling.value = {}
      meanings.value = new Map()
    },
    { flush: 'sync' },
  )

  const read = computed(() =>
    after(opened.value, (sheet) => readRows(campaign.state, sheet, columns.value, spelling.value)),
  )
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

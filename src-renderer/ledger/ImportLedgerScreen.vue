<script setup lang="ts">
import { FileSpreadsheet, FolderOpen } from '@lucide/vue'
import { computed, ref, shallowReactive, watch } from 'vue'
import { useRouter } from 'vue-router'
import { counted } from '@shared/basics/text/words'
import { importCommand, type PlannedEntry } from '@shared/papers/interchange/csv/plan'
import { useImportFile } from '../interchange/import-file'
import { trySend } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import { useLedgerFilter } from './filter'
import { useSheetImport } from './sheet-import'
import SheetChoices from './SheetChoices.vue'
import SheetRows from './SheetRows.vue'

const router = useRouter()
const chosen = useLedgerFilter()
const { file, refusal, isReading, choose } = useImportFile('ledger')
const matching = useSheetImport(file)
const { sheet, plan, fault } = matching
const isSending = ref(false)

/** The rows where the GM has overruled us: what is booked already starts unticked, and all else ticked. */
const flipped = shallowReactive(new Set<PlannedEntry>())
watch(plan, () => flipped.clear())
const isTicked = (entry: PlannedEntry): boolean => (entry.duplicate === 'same') === flipped.has(entry)
const ticked = computed(() => plan.value?.entries.filter(isTicked) ?? [])

const remarks = computed(() => {
  const flagged = plan.value?.entries.filter(({ duplicate }) => duplicate).length ?? 0
  const duplicates = `${counted(flagged, 'row looks', 'rows look')} like what the ledger has already.`
  return [...(flagged > 0 ? [duplicates] : []), ...(plan.value?.remarks ?? [])]
})

async function bookTicked(): Promise<void> {
  const command = importCommand(sheet.value!.name, ticked.value, plan.value!.newOwners)
  isSending.value = true
  const sent = await trySend(command)
  refusal.value = sent.refusal
  isSending.value = false
  if (!sent.change) return
  chosen.clear()
  await router.push('/ledger')
}
</script>

<template>
  <ScreenFrame
    title="Import a ledger"
    :subtitle="
      sheet ? `${sheet.name} · ${counted(sheet.rows.length, 'row')}` : 'Bring in the sheet that the party keeps'
    "
    fills
  >
    <template v-if="sheet" #actions>
      <AppButton :icon="FolderOpen" :disabled="isReading" @click="choose">Another file</AppButton>
      <AppButton kind="primary" :disabled="ticked.length === 0 || isSending" @click="bookTicked">
        Book {{ counted(ticked.length, 'entry', 'entries') }}
      </AppButton>
    </template>
    <NoticeBox v-if="refusal || (fault && !sheet)" tone="harm">{{ refusal ?? fault }}</NoticeBox>
    <div v-if="sheet" class="review split grow">
      <SheetChoices :matching />
      <div class="stack">
        <NoticeBox v-if="fault" tone="caution" role="alert">{{ fault }}</NoticeBox>
        <NoticeBox v-else-if="remarks.length > 0" tone="caution"
          ><p v-for="remark in remarks" :key="remark">{{ remark }}</p></NoticeBox
        >
        <SheetRows
          v-if="plan"
          :entries="plan.entries"
          :is-ticked
          @toggle="flipped.delete($event) || flipped.add($event)"
        />
      </div>
    </div>
    <div v-else class="drop-target grow">
      <EmptyState
        :icon="FileSpreadsheet"
        :title="isReading ? 'Reading…' : 'Drop a CSV file here'"
        text="From and To, one signed amount, In and Out, or a column for each coin. You see how each row was read before anything is booked."
      >
        <AppButton kind="primary" :icon="FolderOpen" :disabled="isReading" @click="choose">Choose a file</AppButton>
      </EmptyState>
    </div>
  </ScreenFrame>
</template>

<style scoped>
.review {
  --aside: 270px;
  grid-template-rows: minmax(0, 1fr);
  align-items: stretch;
  min-height: 0;
}
</style>

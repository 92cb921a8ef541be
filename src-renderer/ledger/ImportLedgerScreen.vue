<script setup lang="ts">
import { FileSpreadsheet, FolderOpen } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { counted } from '@shared/basics/text/words'
import { importCommand } from '@shared/papers/interchange/csv/plan'
import { useImportFile } from '../interchange/import-file'
import { trySend } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SelectField from '../ui/SelectField.vue'
import { useLedgerFilter } from './filter'
import { useSheetImport } from './sheet-import'
import SheetCells from './SheetCells.vue'
import SheetChoices from './SheetChoices.vue'
import SheetRowFix from './SheetRowFix.vue'
import SheetRows from './SheetRows.vue'

const router = useRouter()
const chosen = useLedgerFilter()
const matching = useSheetImport()
const { file, title, likelyTitles, sheet, plan, fault, faulty, isTicked, toggle } = matching
const { refusal, isReading, choose } = useImportFile('ledger', file)
const tabs = computed(() => (file.value && 'tabs' in file.value ? file.value.tabs : []))
const titles = computed(() => [
  { value: undefined, label: 'Choose a sheet…', disabled: true },
  ...tabs.value.map((tab) => ({ value: tab.title, label: tab.title })),
])
const isSending = ref(false)

const ticked = computed(() => plan.value?.entries.filter(isTicked) ?? [])

const remarks = computed(() => {
  const flagged = plan.value?.entries.filter(({ duplicate }) => duplicate).length ?? 0
  const duplicates = `${counted(flagged, 'row looks', 'rows look')} like entries that are already in the ledger.`
  return [...(flagged > 0 ? [duplicates] : []), ...(plan.value?.remarks ?? [])]
})

async function importTicked(): Promise<void> {
  const command = importCommand(file.value!.name, ticked.value, plan.value!.newOwners)
  isSending.value = true
  const sent = await trySend(command)
  refusal.value = sent.refusal
  isSending.value = false
  if (!sent.change) return
  chosen.clear()
  await router.push('/ledger')
  file.value = null
}
</script>

<template>
  <ScreenFrame
    title="Import a ledger"
    :subtitle="
      sheet ? `${file!.name} · ${counted(sheet.rows.length, 'row')}` : 'Import the spreadsheet that the party keeps'
    "
    fills
  >
    <template v-if="sheet || tabs.length > 1" #actions>
      <SelectField
        v-if="tabs.length > 1"
        class="tab"
        label="Sheet"
        hide-label
        :model-value="title ?? sheet?.title"
        :options="titles"
        @update:model-value="title = $event"
      />
      <AppButton @click="file = null">Cancel</AppButton>
      <AppButton :icon="FolderOpen" :disabled="isReading" @click="choose">Another file</AppButton>
      <AppButton kind="primary" :disabled="ticked.length === 0 || isSending" @click="importTicked">
        Import {{ counted(ticked.length, 'entry', 'entries') }}
      </AppButton>
    </template>
    <NoticeBox v-if="refusal" tone="harm">{{ refusal }}</NoticeBox>
    <NoticeBox v-else-if="fault && !sheet" :tone="tabs.length > 1 ? 'caution' : 'harm'" role="alert">{{
      fault
    }}</NoticeBox>
    <div v-if="sheet" class="review split grow">
      <SheetChoices :matching />
      <div class="stack">
        <NoticeBox v-if="fault" tone="caution" role="alert">{{ fault }}</NoticeBox>
        <NoticeBox v-else-if="remarks.length > 0" tone="caution"
          ><p v-for="remark in remarks" :key="remark">{{ remark }}</p></NoticeBox
        >
        <SheetRowFix v-if="faulty" :key="faulty.number" :row="faulty" :matching />
        <SheetRows v-if="plan" :entries="plan.entries" :is-ticked @toggle="toggle" />
        <SheetCells v-else :sheet />
      </div>
    </div>
    <div v-else-if="tabs.length > 1" class="titles row">
      <AppButton v-for="one in likelyTitles" :key="one" :icon="FileSpreadsheet" @click="title = one">{{
        one
      }}</AppButton>
    </div>
    <div v-else class="drop-target grow">
      <EmptyState
        :icon="FileSpreadsheet"
        :title="isReading ? 'Reading…' : 'Drop an Excel workbook or a CSV file here'"
        text="The sheet can have From and To columns, one amount with + or −, In and Out columns, or a column for each coin. You see how each row was read before anything is imported."
      >
        <AppButton kind="primary" :icon="FolderOpen" :disabled="isReading" @click="choose">Choose a file</AppButton>
      </EmptyState>
    </div>
  </ScreenFrame>
</template>

<style scoped>
.tab {
  width: 200px;
}

.titles {
  flex-wrap: wrap;
}

.review {
  --aside: 270px;
  grid-template-rows: minmax(0, 1fr);
  align-items: stretch;
  min-height: 0;
}
</style>

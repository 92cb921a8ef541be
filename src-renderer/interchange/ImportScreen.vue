<script setup lang="ts">
import { FileInput, FolderOpen } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { counted, listed } from '@shared/text/words'
import { bridge } from '../stores/bridge'
import { useCampaign } from '../stores/campaign'
import { trySend } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import { byNameOr } from '../ui/options'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SelectField from '../ui/SelectField.vue'
import FoundShips from './FoundShips.vue'
import { useImportFile } from './import-file'
import ShipReview, { type Side } from './ShipReview.vue'

const campaign = useCampaign()
const router = useRouter()
const { file, refusal, isReading, choose, drop } = useImportFile({
  choose: bridge.chooseImport,
  read: bridge.readDropped,
})

const ticked = ref<number[]>([])
const shown = ref(0)
const side = ref<Side>('block')
const fleet = ref(campaign.fleets[0]?.id ?? null)
const isSending = ref(false)
const isOver = ref(false)

const ship = computed(() => file.value?.ships[shown.value])
const subtitle = computed(() =>
  file.value
    ? `${file.value.name} · ${counted(file.value.ships.length, 'vehicle')} from ${file.value.format}`
    : 'Bring in the vehicles that you keep in 5etools',
)

watch(file, (read) => {
  ticked.value = [...(read?.ships.keys() ?? [])]
  shown.value = 0
})

function onDrop({ dataTransfer }: DragEvent): void {
  isOver.value = false
  void drop([...(dataTransfer?.files ?? [])])
}

async function importTicked(): Promise<void> {
  const designs = file.value!.ships.filter((_, place) => ticked.value.includes(place)).map(({ design }) => design)
  isSending.value = true
  const sent = await trySend({ type: 'ships.import', designs, fleet: fleet.value, stockOfficers: true })
  refusal.value = sent.refusal
  if (sent.change) await router.push('/harbour')
  isSending.value = false
}
</script>

<template>
  <ScreenFrame
    title="Import ships"
    :subtitle
    fills
    :class="{ over: isOver }"
    @dragover.prevent="isOver = true"
    @dragleave="isOver = false"
    @drop.prevent="onDrop"
  >
    <template v-if="file" #actions>
      <AppButton kind="quiet" :icon="FolderOpen" :disabled="isReading" @click="choose">Another file</AppButton>
      <AppButton kind="primary" :disabled="ticked.length === 0 || isSending" @click="importTicked">
        Import {{ counted(ticked.length, 'ship') }}
      </AppButton>
    </template>
    <NoticeBox v-if="refusal" tone="harm">{{ refusal }}</NoticeBox>
    <div v-if="file && ship" class="review split grow">
      <div class="stack">
        <SelectField v-model="fleet" label="Into fleet" :options="byNameOr('No fleet', campaign.fleets)" />
        <FoundShips v-model:ticked="ticked" v-model:shown="shown" :ships="file.ships" />
        <p v-if="file.left.length > 0" class="small faded">Left out: {{ listed(file.left) }}.</p>
      </div>
      <ShipReview :key="shown" v-model:side="side" :ship />
    </div>
    <div v-else class="drop-target grow">
      <EmptyState
        :icon="FileInput"
        :title="isReading ? 'Reading…' : 'Drop a 5etools file here'"
        text="Homebrew, site data or a single vehicle. You see each ship, and how her figures were read, before anything is added."
      >
        <AppButton kind="primary" :icon="FolderOpen" :disabled="isReading" @click="choose">Choose a file</AppButton>
        <AppButton to="/ledger/import">Import a ledger instead</AppButton>
      </EmptyState>
    </div>
  </ScreenFrame>
</template>

<style scoped>
.over {
  background: var(--accent-wash);
}

.over .drop-target {
  border-color: var(--accent);
}

.review {
  --aside: 250px;
  grid-template-rows: minmax(0, 1fr);
  align-items: stretch;
  min-height: 0;
}
</style>

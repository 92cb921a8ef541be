<script setup lang="ts">
import { Download, ExternalLink, Printer } from '@lucide/vue'
import { computed, ref } from 'vue'
import { missingWarning } from '@shared/print/printed'
import type { Paper, PrintRequest } from '@shared/print/request'
import { counted } from '@shared/text/words'
import { bridge } from '../stores/bridge'
import { useCampaign } from '../stores/campaign'
import { preference } from '../stores/preferences'
import { useToasts } from '../stores/toasts'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import EmptyState from '../ui/EmptyState.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import type { Option } from '../ui/options'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SegmentedField from '../ui/SegmentedField.vue'
import { useChosenShips } from './chosen-ships'
import { usePdfPreview } from './pdf-preview'
import PdfPages from './PdfPages.vue'
import ShipChoice from './ShipChoice.vue'

const PAPERS: Option<Paper>[] = [
  { value: 'letter', label: 'Letter' },
  { value: 'a4', label: 'A4' },
]

const campaign = useCampaign()
const toasts = useToasts()
const chosen = useChosenShips()
const paper = preference<Paper>('print-paper', 'letter')
const players = preference('print-for-players', false)
const isSending = ref(false)

const request = computed((): PrintRequest | null =>
  chosen.value.size === 0
    ? null
    : { ships: [...chosen.value], layout: 'card', paper: paper.value, players: players.value },
)
const { shown, fault, isBusy } = usePdfPreview(() => request.value)

const subtitle = computed(() =>
  shown.value
    ? `${counted(shown.value.cards, 'card')} on ${counted(shown.value.pages, 'page')}`
    : 'Ship cards, two to a page',
)

async function deliver(call: 'savePdf' | 'openPdf'): Promise<void> {
  isSending.value = true
  const result = await bridge[call](request.value!)
  isSending.value = false
  if (!result.ok) toasts.warn(result.message)
  else if (result.value) toasts.tell(`Saved ${result.value}`)
}
</script>

<template>
  <ScreenFrame title="Print" :subtitle fills>
    <template #actions>
      <AppButton :icon="ExternalLink" :disabled="!request || isSending" @click="deliver('openPdf')">
        Open to print
      </AppButton>
      <AppButton kind="primary" :icon="Download" :disabled="!request || isSending" @click="deliver('savePdf')">
        Save PDF…
      </AppButton>
    </template>
    <div v-if="campaign.ships.length > 0" class="split shop">
      <div class="stack">
        <SegmentedField v-model="paper" label="Paper" :options="PAPERS" />
        <CheckField v-model="players" label="Players' copy" hint="Leaves your secrets out of the file" />
        <ShipChoice v-model="chosen" />
        <p class="small faded">Print at 100% (actual size), and cut along the dashes.</p>
      </div>
      <div class="stack" :aria-busy="isBusy">
        <NoticeBox v-if="fault" tone="harm">{{ fault }}</NoticeBox>
        <NoticeBox v-if="shown?.missing.length" tone="caution">{{ missingWarning(shown.missing) }}</NoticeBox>
        <PdfPages v-if="shown" :shown />
        <EmptyState
          v-else-if="!request"
          :icon="Printer"
          title="No ships chosen"
          text="Tick a ship or a fleet to see its cards."
        />
        <p v-else-if="isBusy" class="book faded">Setting the cards…</p>
      </div>
    </div>
    <EmptyState v-else :icon="Printer" title="No ships to print" text="Each ship gets a card for the table.">
      <AppButton kind="primary" to="/ships/new">Add a ship</AppButton>
    </EmptyState>
  </ScreenFrame>
</template>

<style scoped>
.shop {
  grid-template-rows: minmax(0, 1fr);
  align-items: stretch;
  height: 100%;
  --aside: 250px;
}
</style>

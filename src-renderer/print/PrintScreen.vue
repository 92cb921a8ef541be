<script setup lang="ts">
import { Bookmark, Download, ExternalLink, Image, Plus, Printer, ZoomIn, ZoomOut } from '@lucide/vue'
import { computed, ref } from 'vue'
import { capitalised, figure } from '@shared/basics/text/words'
import { LAYOUT_NAMES, LAYOUTS } from '@shared/papers/print/layouts'
import { isDuplex } from '@shared/papers/print/options'
import { advice, extentWords, missingWarning } from '@shared/papers/print/printed'
import type { PrintRequest } from '@shared/papers/print/request'
import { firstStepsPreference } from '../harbour/first-steps'
import { bridge } from '../stores/bridge'
import { useCampaign } from '../stores/campaign'
import { useToasts } from '../stores/toasts'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import EmptyState from '../ui/EmptyState.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SelectField from '../ui/SelectField.vue'
import FoldingSection from './FoldingSection.vue'
import LedgerFilter from './LedgerFilter.vue'
import MoreOptions from './MoreOptions.vue'
import { inForce } from './option-words'
import { usePdfPreview } from './pdf-preview'
import PdfPages from './PdfPages.vue'
import PngDialog from './PngDialog.vue'
import PresetsDialog from './PresetsDialog.vue'
import { usePrintChoice } from './print-choice'
import type { Preset } from './print-options'
import { usePrintProgress } from './print-progress'
import PrintProgress from './PrintProgress.vue'
import ShipChoice from './ShipChoice.vue'
import SubjectChoice from './SubjectChoice.vue'
import UsualOptions from './UsualOptions.vue'

const LAYOUT_OPTIONS = LAYOUT_NAMES.map((value) => ({ value, label: LAYOUTS[value].label }))

const campaign = useCampaign()
const toasts = useToasts()
const { layout: name, options, ships, ticked, subjects, of, filter } = usePrintChoice()
const layout = computed(() => LAYOUTS[name.value])
const wantsTestPage = ref(false)
const wantsSecrets = ref(false)
const maySecrets = computed(() => Boolean(layout.value.takesSecrets) && !options.value.players)
const isZoomed = ref(false)
const showsMore = ref(false)
const dialog = ref<'presets' | 'png' | null>(null)
const isSending = ref(false)
const sending = usePrintProgress('delivery')

const narrowing = computed(() =>
  layout.value.isFiltered ? Object.entries(filter.value).filter(([, typed]) => typed?.trim()) : [],
)

const request = computed((): PrintRequest | null => {
  const { subject, offers } = layout.value
  const testPage = wantsTestPage.value && isDuplex(options.value.backs)
  if (!testPage && (subject ? of.value === undefined : ticked.value.size === 0 && !offers)) return null
  const what = subject ? { of: of.value } : { ships: [...ticked.value] }
  return {
    ...options.value,
    ...what,
    ...Object.fromEntries(narrowing.value),
    layout: name.value,
    secrets: wantsSecrets.value && maySecrets.value,
    testPage,
    alone: false,
  }
})
const { shown, fault, isBusy, progress } = usePdfPreview(() => request.value)

const chosenWords = computed(() =>
  layout.value.subject
    ? (subjects.value.find(({ id }) => id === of.value)?.name ?? '')
    : `${figure(ticked.value.size)} of ${figure(ships.value.length)}`,
)

function use(preset: Preset): void {
  name.value = preset.layout
  options.value = preset.options
}

async function deliver(call: 'savePdf' | 'openPdf'): Promise<void> {
  isSending.value = true
  const result = await bridge[call](request.value!)
  isSending.value = false
  sending.value = null
  if (!result.ok) toasts.warn(result.message)
  else if (result.value) toasts.tell(`Saved ${result.value}`)
  if (result.ok && (result.value || call === 'openPdf')) firstStepsPreference().value = 'done'
}
</script>

<template>
  <ScreenFrame title="Print" :subtitle="shown ? extentWords(shown) : 'Cards, sheets and papers'" fills>
    <template #actions>
      <AppButton :icon="Bookmark" @click="dialog = 'presets'">Presets</AppButton>
      <AppButton :icon="Image" :disabled="!shown || isBusy" @click="dialog = 'png'">Save PNG…</AppButton>
      <AppButton :icon="ExternalLink" :disabled="!request || isSending" @click="deliver('openPdf')">
        Open to print
      </AppButton>
      <AppButton kind="primary" :icon="Download" :disabled="!request || isSending" @click="deliver('savePdf')">
        Save PDF…
      </AppButton>
    </template>
    <div v-if="campaign.ships.length > 0 || layout.subject" class="split shop">
      <div class="stack">
        <SelectField v-model="name" label="Layout" :hint="layout.hint" :options="LAYOUT_OPTIONS" />
        <FoldingSection
          :title="capitalised(layout.subject?.noun ?? 'ships')"
          :summary="chosenWords"
          :open="!showsMore"
          @toggle="showsMore = !showsMore"
        >
          <SubjectChoice v-if="layout.subject" v-model="of" :noun="layout.subject.noun" :subjects />
          <ShipChoice v-else-if="ships.length > 0" v-model="ticked" :ships />
          <p v-else class="none small faded">The party's ships are all in it. There are no other ships.</p>
        </FoldingSection>
        <FoldingSection
          title="Options"
          :summary="inForce(layout, options, narrowing.length > 0)"
          :open="showsMore"
          @toggle="showsMore = !showsMore"
        >
          <div class="more stack">
            <LedgerFilter
              v-if="layout.isFiltered"
              v-model:since="filter.since"
              v-model:until="filter.until"
              v-model:category="filter.category"
              v-model:search="filter.search"
            />
            <MoreOptions v-model="options" v-model:test-page="wantsTestPage" :layout />
          </div>
        </FoldingSection>
        <p class="small faded">{{ advice(shown ?? { cards: 0 }, options.backs) }}</p>
      </div>
      <div class="stack preview" :aria-busy="isBusy">
        <UsualOptions v-model="options">
          <AppButton
            kind="quiet"
            :icon="isZoomed ? ZoomOut : ZoomIn"
            :label="isZoomed ? 'Zoom out' : 'Zoom in'"
            :disabled="!shown"
            @click="isZoomed = !isZoomed"
          />
          <template v-if="layout.takesSecrets" #secrets>
            <CheckField
              :model-value="wantsSecrets && maySecrets"
              label="My secret notes"
              title="Adds each ship's secret note, and any secret names, to her own card or sheet"
              :disabled="!maySecrets"
              @update:model-value="wantsSecrets = $event"
            />
          </template>
        </UsualOptions>
        <NoticeBox v-if="fault" tone="harm">{{ fault }}</NoticeBox>
        <NoticeBox v-if="shown?.missing.length" tone="caution">{{ missingWarning(shown.missing) }}</NoticeBox>
        <PdfPages v-if="shown" :key="name" :shown :zoom="isZoomed ? 2 : 1" />
        <EmptyState
          v-else-if="!request"
          :icon="Printer"
          :title="layout.subject ? `No ${layout.subject.noun} yet` : 'No ships chosen'"
          :text="
            layout.subject
              ? 'It will be listed here once the campaign has one.'
              : 'Tick a ship or a fleet to see a preview.'
          "
        />
        <p v-else-if="!fault" class="book faded">{{ isBusy ? 'Making the preview…' : 'The preview was cancelled.' }}</p>
        <PrintProgress
          v-if="isSending && sending"
          class="over"
          label="Printing"
          purpose="delivery"
          :progress="sending"
        />
        <PrintProgress v-else-if="isBusy && progress" class="over" label="Preview" purpose="preview" :progress />
      </div>
    </div>
    <EmptyState v-else :icon="Printer" title="No ships to print" text="Each ship gets a card for the table.">
      <AppButton kind="primary" :icon="Plus" to="/ships/new">Add a ship</AppButton>
    </EmptyState>
    <PresetsDialog v-if="dialog === 'presets'" :present="{ layout: name, options }" @use="use" @close="dialog = null" />
    <PngDialog v-if="dialog === 'png' && request" :request @close="dialog = null" />
  </ScreenFrame>
</template>

<style scoped>
.none {
  padding: var(--space-3);
}

.shop {
  grid-template-rows: minmax(0, 1fr);
  align-items: stretch;
  height: 100%;
  --aside: 260px;
}

.more {
  padding: var(--space-3);
}

.preview {
  position: relative;
}

.over {
  position: absolute;
  inset: calc(var(--control) + var(--space-5)) var(--space-6) auto;
}
</style>

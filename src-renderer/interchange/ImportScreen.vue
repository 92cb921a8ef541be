<script setup lang="ts">
import { FileInput, FolderOpen } from '@lucide/vue'
import { computed, nextTick, ref } from 'vue'
import { useRouter } from 'vue-router'
import { listed } from '@shared/basics/text/words'
import { designsOnly, importOf, tally } from '@shared/papers/interchange/found'
import { trySend } from '../stores/send'
import CreatureReview from '../creatures/CreatureReview.vue'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import ArrivalChoices from './ArrivalChoices.vue'
import ExtraReview from './ExtraReview.vue'
import FoundList from './FoundList.vue'
import { useImportFile } from './import-file'
import PackReview from './PackReview.vue'
import ShipReview from './ShipReview.vue'
import { useShipsReview } from './ships-review'

const WHERE_IT_SHOWS = {
  ship: '/harbour',
  design: '/designs',
  modification: '/harbour',
  item: '/harbour',
  rules: '/campaign/house-rules',
  pack: '/campaign',
  creature: '/bestiary',
}

const router = useRouter()
const { file, held, ticked, shown, reading, fleet, isDesignsOnly, edited, faults, formAt, setCreature } =
  useShipsReview()
const { refusal, isReading, choose } = useImportFile('ships', file)

const isSending = ref(false)
const isOver = ref(false)

/** One thing needs no list to choose it from. */
const isAlone = computed(() => held.value.length === 1)
const fault = computed(() => ticked.value.map((place) => faults.value.get(place)).find(Boolean))
const finds = computed(() => (isDesignsOnly.value ? designsOnly(edited.value) : edited.value))
const find = computed(() => finds.value[shown.value])
const picked = computed(() => {
  const places = new Set(ticked.value)
  return finds.value.filter((_, place) => places.has(place))
})
const subtitle = computed(() =>
  file.value
    ? `${file.value.name} · ${tally(held.value)}${file.value.format === 'text' ? '' : ` from ${file.value.format}`}`
    : 'Add what you already have to this campaign',
)

/** In a full harbour, new ships would otherwise arrive below the fold. */
async function showArrivals(kind: keyof typeof WHERE_IT_SHOWS, fleetId: string | null): Promise<void> {
  await router.push(WHERE_IT_SHOWS[kind])
  await nextTick()
  if (kind !== 'ship') return
  const section = fleetId ? document.getElementById(fleetId) : document.querySelector('.fleet:not([id])')
  section?.querySelector('.tiles > :last-child')?.scrollIntoView({ block: 'center' })
}

async function importTicked(): Promise<void> {
  // A field that holds no number would otherwise pass for an empty one.
  if (document.querySelector<HTMLFormElement>('#review-edits')?.reportValidity() === false) return
  isSending.value = true
  const sent = await trySend({ ...importOf(picked.value), fleet: fleet.value, stockOfficers: true })
  refusal.value = sent.refusal
  if (sent.change) {
    await showArrivals(picked.value[0]!.kind, fleet.value)
    file.value = null
  }
  isSending.value = false
}
</script>

<template>
  <ScreenFrame
    title="Import"
    :subtitle
    fills
    :class="{ over: isOver }"
    @dragover.prevent="isOver = true"
    @dragleave="isOver = false"
    @drop="isOver = false"
  >
    <template v-if="file" #actions>
      <AppButton @click="file = null">Cancel</AppButton>
      <AppButton :icon="FolderOpen" :disabled="isReading" @click="choose">Another file</AppButton>
      <AppButton
        kind="primary"
        :disabled="ticked.length === 0 || isSending || fault !== undefined"
        @click="importTicked"
      >
        Import {{ tally(picked) }}
      </AppButton>
    </template>
    <NoticeBox v-if="fault ?? refusal" tone="harm">{{ fault ?? refusal }}</NoticeBox>
    <div v-if="file && find" class="review split grow" :class="{ alone: isAlone }">
      <div v-if="!isAlone" class="stack">
        <ArrivalChoices v-if="file.ships.length > 0" />
        <FoundList v-model:ticked="ticked" v-model:shown="shown" :finds />
        <p v-if="file.left.length > 0" class="small faded">Left out: {{ listed(file.left) }}.</p>
      </div>
      <ShipReview
        v-if="find.kind === 'ship' || find.kind === 'design'"
        :key="`${reading} ${shown}`"
        :find
        :form-of="() => formAt(shown)"
      >
        <ArrivalChoices v-if="isAlone && file.ships.length > 0" />
      </ShipReview>
      <CreatureReview
        v-else-if="find.kind === 'creature'"
        :key="`creature ${shown}`"
        :find
        :change="(stats) => setCreature(shown, stats)"
      />
      <PackReview v-else-if="find.kind === 'pack'" :key="`pack ${shown}`" :pack="find.pack" />
      <ExtraReview v-else :key="`extra ${shown}`" :find />
    </div>
    <div v-else class="drop-target grow">
      <EmptyState
        :icon="FileInput"
        :title="isReading ? 'Reading…' : 'Drop a file or paste text'"
        text="You can import stat blocks in text or Markdown, 5etools and Foundry files, a ledger, or a file that another GM shared. You can drop or paste on every screen. You see what was read before anything is added."
      >
        <AppButton kind="primary" :icon="FolderOpen" :disabled="isReading" @click="choose">Choose a file</AppButton>
      </EmptyState>
    </div>
    <p v-if="isAlone && file?.left.length" class="small faded">Left out: {{ listed(file.left) }}.</p>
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

.review.alone {
  grid-template-columns: minmax(0, 1fr);
}
</style>

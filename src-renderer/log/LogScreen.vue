<script setup lang="ts">
import { Dices, Feather, History, ScrollText } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import { filterLog, type LogFilter } from '@shared/papers/news/log-lines'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import { useDialog } from '../ui/links'
import { byNameOr, type Option } from '../ui/options'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SearchField from '../ui/SearchField.vue'
import SelectField from '../ui/SelectField.vue'
import VirtualList from '../ui/VirtualList.vue'
import GameNightDialog from './GameNightDialog.vue'
import LinePanel from './LinePanel.vue'
import LogRow from './LogRow.vue'
import NoteDialog from './NoteDialog.vue'
import SinceDialog from './SinceDialog.vue'

const KINDS: Option<LogFilter['kind']>[] = [
  { value: 'all', label: 'Everything' },
  { value: 'notes', label: 'Your notes' },
  { value: 'game-nights', label: 'Game nights' },
  { value: 'time', label: 'Time passing' },
]

const campaign = useCampaign()
const route = useRoute()
const dialog = useDialog('note', 'night', 'since')
const filter = reactive<LogFilter>({ text: '', shipId: null, kind: 'all' })
const pickedId = ref(0)

watch(
  () => route.query,
  ({ line, ship }) => {
    pickedId.value = Number(line) || 0
    filter.shipId = typeof ship === 'string' ? ship : null
  },
  { immediate: true },
)
watch(filter, () => (pickedId.value = 0))

// Wrapped, as the log grows in place and would otherwise pass for unchanged.
const found = computed(() => ({ lines: filterLog(campaign.whole, { ...filter }) }))
const picked = computed(() => campaign.whole.log[pickedId.value - 1] ?? found.value.lines.at(-1))
</script>

<template>
  <ScreenFrame title="Log" subtitle="What happened, and why" fills>
    <template #actions>
      <AppButton v-if="campaign.state.gameNights.length > 0" :icon="History" @click="dialog = 'since'"
        >Since last game</AppButton
      >
      <AppButton :icon="Dices" @click="dialog = 'night'">Mark game night</AppButton>
      <AppButton kind="primary" :icon="Feather" @click="dialog = 'note'">Write a note</AppButton>
    </template>
    <div v-if="campaign.whole.log.length > 0" class="log">
      <div class="filters">
        <SearchField v-model="filter.text" label="Search the log" />
        <SelectField v-model="filter.shipId" label="Ship" hide-label :options="byNameOr('All ships', campaign.ships)" />
        <SelectField v-model="filter.kind" label="Kind of line" hide-label :options="KINDS" />
      </div>
      <div class="paper lines">
        <VirtualList
          v-if="found.lines.length > 0"
          v-slot="{ index }"
          label="The log, newest first"
          :count="found.lines.length"
          :row-height="36"
        >
          <LogRow :line="found.lines.at(-1 - index)!" :picked-id="picked?.id" @pick="pickedId = $event" />
        </VirtualList>
        <p v-else class="none faded">No line matches. Try fewer words, or another ship.</p>
      </div>
      <LinePanel v-if="picked" :key="picked.id" class="working" :line="picked" tabindex="0" />
    </div>
    <EmptyState
      v-else
      :icon="ScrollText"
      title="Nothing has happened yet"
      text="Each change that you make is written here, with its dice and its arithmetic."
    />
    <NoteDialog v-if="dialog === 'note'" :ship-id="filter.shipId" @done="pickedId = 0" @close="dialog = null" />
    <GameNightDialog v-if="dialog === 'night'" @done="pickedId = 0" @close="dialog = null" />
    <SinceDialog v-if="dialog === 'since'" @close="dialog = null" />
  </ScreenFrame>
</template>

<style scoped>
.log {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 3fr) minmax(340px, 2fr);
  gap: var(--space-3) var(--space-4);
  height: 100%;
}

.filters {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: minmax(0, 1fr) 200px 150px;
  gap: var(--space-2);
}

.lines {
  display: flex;
  overflow: clip;
}

.none {
  margin: auto;
}

.working {
  align-self: start;
  max-height: 100%;
  overflow-y: auto;
}
</style>

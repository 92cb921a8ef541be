<script setup lang="ts">
import { Dices, Feather, History, ScrollText } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import { filterLog, type LogFilter } from '@shared/papers/news/log-lines'
import { storyRows, type LogRow as Row } from '@shared/papers/news/story'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import { useDialog } from '../ui/links'
import { byNameOr, type Option } from '../ui/options'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SearchField from '../ui/SearchField.vue'
import SelectField from '../ui/SelectField.vue'
import VirtualList from '../ui/VirtualList.vue'
import EpisodeRow from './EpisodeRow.vue'
import GameNightDialog from './GameNightDialog.vue'
import LinePanel from './LinePanel.vue'
import LogRow from './LogRow.vue'
import NoteDialog from './NoteDialog.vue'
import SinceDialog from './SinceDialog.vue'

const KINDS: Option<LogFilter['kind']>[] = [
  { value: 'story', label: 'The story' },
  { value: 'all', label: 'Everything' },
  { value: 'notes', label: 'Your notes' },
  { value: 'game-nights', label: 'Game nights' },
  { value: 'time', label: 'Time passing' },
]

const campaign = useCampaign()
const route = useRoute()
const dialog = useDialog('note', 'night', 'since')
const filter = reactive<LogFilter>({ text: '', shipId: null, kind: 'story' })
const open = reactive(new Set<string>())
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

// A search looks through every line and its details, so that it never misses a line.
const isStory = computed(() => filter.kind === 'story' && filter.text.trim() === '')
const found = computed((): { count: number; at(index: number): Row | undefined } => {
  const lines = filterLog(campaign.whole, { ...filter })
  if (!isStory.value)
    return { count: lines.length, at: (index) => lines.at(-1 - index) && { line: lines.at(-1 - index)! } }
  const rows = storyRows(campaign.state, lines, open)
  return { count: rows.length, at: (index) => rows[index] }
})
const picked = computed(() => campaign.whole.log[pickedId.value - 1] ?? found.value.at(0)?.line)

function toggle({ line, episode }: Row): void {
  if (!open.delete(episode!.id)) open.add(episode!.id)
  pickedId.value = line.id
}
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
          v-if="found.count > 0"
          v-slot="{ index }"
          label="The log, newest first"
          :count="found.count"
          :row-height="36"
        >
          <template v-for="row in [found.at(index)!]" :key="row.line.id">
            <EpisodeRow
              v-if="row.episode"
              :episode="row.episode"
              :is-open="open.has(row.episode.id)"
              @click="toggle(row)"
            />
            <LogRow
              v-else
              :line="row.line"
              :is-inside="row.isInside"
              :picked-id="picked?.id"
              @pick="pickedId = $event"
            />
          </template>
        </VirtualList>
        <div v-else-if="isStory" class="none stack">
          <p class="faded">There is no story yet. The Log has only setup changes.</p>
          <AppButton @click="filter.kind = 'all'">Show everything</AppButton>
        </div>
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

<script setup lang="ts">
import { ScrollText } from '@lucide/vue'
import { computed, ref } from 'vue'
import { formatDay } from '@shared/calendar/calendar'
import type { LogLine } from '@shared/campaign/log'
import { useCampaign } from '../stores/campaign'
import EmptyState from '../ui/EmptyState.vue'
import PanelCard from '../ui/PanelCard.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import VirtualList from '../ui/VirtualList.vue'

const campaign = useCampaign()
const pickedId = ref(0)
const count = computed(() => campaign.books.log.length)
const newest = (index: number): LogLine => campaign.books.log[count.value - 1 - index]!
const picked = computed(() => campaign.books.log[pickedId.value - 1] ?? newest(0))
</script>

<template>
  <ScreenFrame title="Log" subtitle="What happened, and why" fills>
    <div v-if="count > 0" class="log">
      <div class="paper lines">
        <VirtualList v-slot="{ index }" label="The log, newest first" :count :row-height="36">
          <button class="line row" :aria-current="newest(index) === picked" @click="pickedId = newest(index).id">
            <span class="grow clipped">{{ newest(index).summary }}</span>
            <span class="small faded figures">{{ formatDay(campaign.state.calendar, newest(index).day) }}</span>
          </button>
        </VirtualList>
      </div>
      <PanelCard class="working" :title="formatDay(campaign.state.calendar, picked.day)" tabindex="0">
        <p class="book prose">{{ picked.summary }}</p>
        <ol v-if="picked.details.length > 0" class="stack tight faded">
          <li v-for="(detail, place) in picked.details" :key="place">{{ detail }}</li>
        </ol>
      </PanelCard>
    </div>
    <EmptyState
      v-else
      :icon="ScrollText"
      title="Nothing has happened yet"
      text="Each change that you make is written here, with its dice and its arithmetic."
    />
  </ScreenFrame>
</template>

<style scoped>
.log {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(280px, 1fr);
  gap: var(--space-4);
  height: 100%;
}

.lines {
  display: flex;
  overflow: clip;
}

.line {
  width: 100%;
  height: 100%;
  padding-inline: var(--space-4);
  border-bottom: 1px solid var(--rule);
  outline-offset: -2px;
}

.line:hover,
.line[aria-current='true'] {
  background: var(--wash);
}

.line[aria-current='true'] {
  box-shadow: inset 3px 0 var(--accent);
}

.working {
  align-self: start;
  max-height: 100%;
  overflow-y: auto;
}
</style>

<script setup lang="ts">
import { ChevronDown, ChevronRight, Sailboat, Swords } from '@lucide/vue'
import { formatDay } from '@shared/basics/calendar/calendar'
import { counted } from '@shared/basics/text/words'
import type { Episode } from '@shared/papers/news/story'
import { useCampaign } from '../stores/campaign'

defineProps<{ episode: Episode; isOpen: boolean }>()
const campaign = useCampaign()
</script>

<template>
  <button class="episode row" :aria-expanded="isOpen">
    <component :is="episode.kind === 'Fight' ? Swords : Sailboat" :size="14" class="faded" aria-hidden="true" />
    <b class="clipped">{{ episode.kind }}: {{ episode.name }}</b>
    <span class="grow row tight small faded figures">
      {{ counted(episode.lines.length, 'line') }}
      <component :is="isOpen ? ChevronDown : ChevronRight" :size="14" aria-hidden="true" />
    </span>
    <span class="small faded figures">{{ formatDay(campaign.state.calendar, episode.lines.at(-1)!.day) }}</span>
  </button>
</template>

<style scoped>
.episode {
  padding-inline: var(--space-4);
  border-bottom: 1px solid var(--rule);
}

b {
  font-weight: 600;
}

.grow {
  min-width: max-content;
}
</style>

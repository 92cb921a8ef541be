<script setup lang="ts">
import { Dices, Feather, Hourglass } from '@lucide/vue'
import { computed } from 'vue'
import { formatDay } from '@shared/basics/calendar/calendar'
import { isGameNight, lineText, noteOf } from '@shared/papers/news/log-lines'
import type { LogLine } from '@shared/records/log'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{ line: LogLine; pickedId: number | undefined; isInside?: boolean }>()
const emit = defineEmits<{ pick: [id: number] }>()
const campaign = useCampaign()

const note = computed(() => noteOf(campaign.state, props.line))
const isNight = computed(() => isGameNight(campaign.state, props.line))
const icon = computed(() => {
  if (isNight.value) return Dices
  return note.value ? Feather : props.line.papers?.digest && Hourglass
})
</script>

<template>
  <button
    class="line row"
    :class="{ night: isNight, inside: isInside }"
    :aria-current="line.id === pickedId"
    @click="emit('pick', line.id)"
  >
    <component :is="icon" v-if="icon" :size="14" class="faded" aria-hidden="true" />
    <span class="grow clipped" :class="{ 'note book': note, faded: note?.archived }">{{
      lineText(campaign.state, line)
    }}</span>
    <span class="small faded figures">{{ formatDay(campaign.state.calendar, line.day) }}</span>
  </button>
</template>

<style scoped>
.line {
  padding-inline: var(--space-4);
  border-bottom: 1px solid var(--rule);
}

.line[aria-current='true'] {
  background: var(--wash);
  box-shadow: inset 3px 0 var(--accent);
}

.inside {
  padding-left: calc(2 * var(--space-4) + var(--space-2));
}

.night {
  border-block: 1px solid var(--edge);
}

.night .grow {
  font: 700 var(--text-book) var(--titling);
  font-variant-numeric: lining-nums;
}

.note {
  font-style: italic;
}
</style>

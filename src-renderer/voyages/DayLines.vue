<script setup lang="ts">
import { Pin } from '@lucide/vue'
import { voyageLineWords, pinWords } from '@shared/sea/voyages/day-words'
import type { SailedDay, Voyage } from '@shared/records/voyages'
import { useCampaign } from '../stores/campaign'
import ToneMark from '../ui/ToneMark.vue'

defineProps<{ voyage: Voyage; day: SailedDay; withPins?: boolean }>()
const campaign = useCampaign()
</script>

<template>
  <ul class="stack tight">
    <li v-for="(line, place) in day.lines" :key="place">
      <ToneMark :tone="line.tone" />{{ voyageLineWords(campaign.state, voyage, line) }}
    </li>
    <li v-for="(pin, place) in withPins ? day.pins : []" :key="`pin ${place}`" class="faded">
      <Pin :size="15" aria-hidden="true" />{{ pinWords(campaign.state, pin) }}
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  gap: var(--space-2);
}

svg {
  margin-top: 2px;
}
</style>

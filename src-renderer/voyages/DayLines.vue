<script setup lang="ts">
import { Pin } from '@lucide/vue'
import type { SailedDay, Voyage } from '@shared/records/voyages'
import { voyageLineWords, pinWords } from '@shared/sea/voyages/day-words'
import { useCampaign } from '../stores/campaign'
import ToneMark from '../ui/ToneMark.vue'

defineProps<{ voyage: Voyage; day: SailedDay; withPins?: boolean }>()
const campaign = useCampaign()
</script>

<template>
  <ul class="stack tight">
    <li v-for="(line, place) in day.lines" :key="place" class="icon-line">
      <ToneMark :tone="line.tone" />{{ voyageLineWords(campaign.state, voyage, line) }}
    </li>
    <li v-for="(pin, place) in withPins ? day.pins : []" :key="`pin ${place}`" class="icon-line faded">
      <Pin :size="15" aria-hidden="true" />{{ pinWords(campaign.state, pin) }}
    </li>
  </ul>
</template>

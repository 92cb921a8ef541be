<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { formatDay } from '@shared/basics/calendar/calendar'
import type { Voyage } from '@shared/records/voyages'
import type { NumberedDay } from '@shared/sea/voyages/day-words'
import { milesWords } from '@shared/sea/voyages/words'
import { useCampaign } from '../stores/campaign'
import PanelCard from '../ui/PanelCard.vue'
import WeatherMark from '../weather/WeatherMark.vue'
import DayLines from './DayLines.vue'

defineProps<{ voyage: Voyage; days: readonly NumberedDay[] }>()
const campaign = useCampaign()
</script>

<template>
  <PanelCard v-if="days.length > 0" title="Earlier">
    <template #actions><RouterLink class="small" :to="`/voyages/${voyage.id}/log`">The whole log</RouterLink></template>
    <div v-for="{ number, day } in days" :key="number" class="day stack tight">
      <p class="row spread">
        <span class="eyebrow">Day {{ number }} · {{ formatDay(campaign.state.calendar, day.day) }}</span>
        <span class="small faded figures">{{ milesWords(day.miles) }}</span>
      </p>
      <WeatherMark v-if="day.weather" :weather="day.weather" />
      <DayLines v-if="day.lines.length > 0" :voyage :day />
    </div>
  </PanelCard>
</template>

<style scoped>
.day {
  padding-top: var(--space-2);
  border-top: 1px solid var(--rule);
}
</style>

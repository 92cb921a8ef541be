<script setup lang="ts">
import { formatDay } from '@shared/basics/calendar/calendar'
import type { Weather } from '@shared/records/weather'
import { useCampaign } from '../stores/campaign'
import WeatherMark from '../weather/WeatherMark.vue'

defineProps<{ number: number | string; day: number; weather: Weather | null | undefined }>()
const campaign = useCampaign()
</script>

<!-- The first two cells of a day's row. The slot stands in for weather that it lacks. -->
<template>
  <th scope="row">
    <b>{{ number }}</b> <span class="small faded">{{ formatDay(campaign.state.calendar, day) }}</span>
  </th>
  <td>
    <WeatherMark v-if="weather" :weather />
    <span v-else class="faded"><slot /></span>
  </td>
</template>

<style scoped>
th {
  width: 1%;
  white-space: nowrap;
}

b {
  display: inline-block;
  min-width: var(--space-5);
}

td {
  width: 30%;
}
</style>

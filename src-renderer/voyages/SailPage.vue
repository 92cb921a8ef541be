<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { landfallOf } from '@shared/voyages/concerns'
import { earlierNews } from '@shared/voyages/day-words'
import type { Voyage } from '@shared/voyages/schema'
import { phaseOf, wrecksOf } from '@shared/voyages/voyages'
import { milesWords } from '@shared/voyages/words'
import { visibilityWords } from '@shared/weather/words'
import ChartLayout from '../chart/ChartLayout.vue'
import FateNotice from '../ship/FateNotice.vue'
import { useCampaign } from '../stores/campaign'
import PanelCard from '../ui/PanelCard.vue'
import ArrivalPanel from './ArrivalPanel.vue'
import DayLines from './DayLines.vue'
import HelmPanel from './HelmPanel.vue'
import PinNotice from './PinNotice.vue'
import StandingPanel from './StandingPanel.vue'
import VoyageChart from './VoyageChart.vue'
import WeatherMark from '../weather/WeatherMark.vue'

const props = defineProps<{ voyage: Voyage }>()
const campaign = useCampaign()
const router = useRouter()

const phase = computed(() => phaseOf(campaign.state, props.voyage))
const today = computed(() => props.voyage.sailed[props.voyage.days])
const landfall = computed(() => landfallOf(campaign.state, props.voyage))
const wrecks = computed(() => wrecksOf(campaign.state, props.voyage))
const earlier = computed(() => earlierNews(props.voyage))
const hint = computed(() => {
  const { miles, weather } = today.value!
  return `She made ${miles > 0 ? milesWords(miles) : 'no way'}.${weather ? ` A ship is seen at ${visibilityWords(weather, campaign.rules).replace(/\.$/, '')}.` : ''}`
})
</script>

<template>
  <ChartLayout>
    <template #chart>
      <div class="stack">
        <VoyageChart class="sea" :voyage :choose="() => router.push(`/voyages/${voyage.id}/route`)" />
        <StandingPanel :voyage />
      </div>
    </template>
    <FateNotice v-for="ship in wrecks" :key="ship.id" :ship is-named />
    <ArrivalPanel v-if="landfall" v-bind="landfall" />
    <PanelCard v-if="today" :title="`Day ${voyage.days}`" :hint aria-live="polite" class="today">
      <WeatherMark v-if="today.weather" :weather="today.weather" />
      <DayLines v-if="today.lines.length > 0" :voyage :day="today" />
      <PinNotice v-for="(pin, place) in today.pins" :key="place" :pin :weather="today.weather" />
    </PanelCard>
    <HelmPanel v-if="phase === 'planned' || phase === 'under-way'" :voyage />
    <PanelCard v-if="earlier.length > 0" title="Earlier" class="today">
      <div v-for="{ number, day } in earlier" :key="number" class="stack tight">
        <p class="eyebrow">Day {{ number }}</p>
        <DayLines :voyage :day />
      </div>
    </PanelCard>
  </ChartLayout>
</template>

<style scoped>
.sea {
  flex: 1;
}

/* Below the helm, so that its buttons stay under the hand from one day to the next. */
.today {
  order: 1;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { Voyage } from '@shared/records/voyages'
import { landfallOf } from '@shared/sea/voyages/arrivals'
import { earlierDays, runWords } from '@shared/sea/voyages/day-words'
import { positionOn } from '@shared/sea/voyages/route'
import { phaseOf, wrecksOf } from '@shared/sea/voyages/voyages'
import ChartLayout from '../chart/ChartLayout.vue'
import FateNotice from '../ship/FateNotice.vue'
import { useCampaign } from '../stores/campaign'
import PanelCard from '../ui/PanelCard.vue'
import ArrivalPanel from './ArrivalPanel.vue'
import DayLines from './DayLines.vue'
import DayList from './DayList.vue'
import HelmPanel from './HelmPanel.vue'
import PinNotice from './PinNotice.vue'
import RouteStrip from './RouteStrip.vue'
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
const isCharted = computed(() => positionOn(props.voyage) !== null)
/** With no chart to show, the list of days takes its space. */
const earlier = computed(() => earlierDays(props.voyage, isCharted.value ? 5 : 30, isCharted.value))
</script>

<template>
  <ChartLayout>
    <template #chart>
      <div v-if="isCharted" class="stack">
        <VoyageChart class="sea" :voyage :choose="() => router.push(`/voyages/${voyage.id}/route`)" />
        <StandingPanel :voyage style="--roll-call-height: 132px" />
      </div>
      <div v-else class="pane stack">
        <StandingPanel :voyage />
        <RouteStrip :voyage />
        <DayList :voyage :days="earlier" />
      </div>
    </template>
    <FateNotice v-for="ship in wrecks" :key="ship.id" :ship is-named />
    <ArrivalPanel v-if="landfall" v-bind="landfall" />
    <PanelCard
      v-if="today"
      :title="`Day ${voyage.days}`"
      :hint="runWords(today, campaign.rules)"
      aria-live="polite"
      class="today"
    >
      <WeatherMark v-if="today.weather" :weather="today.weather" />
      <DayLines v-if="today.lines.length > 0" :voyage :day="today" />
      <PinNotice v-for="(pin, place) in today.pins" :key="place" :pin :weather="today.weather" />
    </PanelCard>
    <HelmPanel v-if="phase === 'planned' || phase === 'under-way'" :voyage />
    <DayList v-if="isCharted" class="today" :voyage :days="earlier" />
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

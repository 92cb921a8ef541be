<script setup lang="ts">
import { Play, Square } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { figure } from '@shared/basics/text/words'
import { USUAL_VOYAGES } from '@shared/campaign/forecast/forecast'
import { oddsOf } from '@shared/campaign/forecast/odds'
import { forecastRows } from '@shared/campaign/forecast/words'
import type { Voyage } from '@shared/records/voyages'
import { arePreparedAlike, isPreparedAhead } from '@shared/sea/voyages/prepare'
import { useCampaign } from '../../stores/campaign'
import AppButton from '../../ui/AppButton.vue'
import CheckField from '../../ui/CheckField.vue'
import ExplainedFigure from '../../ui/ExplainedFigure.vue'
import MeterBar from '../../ui/MeterBar.vue'
import NoticeBox from '../../ui/NoticeBox.vue'
import PanelCard from '../../ui/PanelCard.vue'
import OddsChart from './OddsChart.vue'
import OtherChoice, { type NamedChoice } from './OtherChoice.vue'
import { useForecast } from './use-forecast'

const props = defineProps<{ voyage: Voyage }>()
const campaign = useCampaign()
const other = shallowRef<NamedChoice | null>(null)
const voyages = computed(
  () => [props.voyage, campaign.state.voyages[other.value?.voyage ?? ''] ?? props.voyage] as const,
)
const isAlike = computed(() => arePreparedAlike(...voyages.value))
const ticked = ref<boolean | null>(null)
const asPrepared = computed({ get: () => ticked.value ?? isAlike.value, set: (value) => (ticked.value = value) })

const runs = [
  useForecast(() => ({ voyage: props.voyage.id, asPrepared: asPrepared.value })),
  useForecast(() => other.value && { ...other.value, asPrepared: asPrepared.value }),
]
const names = computed(() => [
  other.value && other.value.voyage !== props.voyage.id ? props.voyage.name : 'As planned',
  other.value?.name ?? '',
])
const choices = computed(() =>
  runs.flatMap(({ forecast: { value: forecast } }, place) =>
    forecast ? [{ name: names.value[place]!, forecast, rows: forecastRows(forecast) }] : [],
  ),
)
const refusals = computed(() => [...new Set(runs.flatMap(({ refusal }) => refusal.value ?? []))])
const isRunning = computed(() => runs.some(({ isRunning }) => isRunning.value))
const sailed = computed(() => Math.min(USUAL_VOYAGES, ...runs.flatMap(({ sailed }) => sailed.value ?? [])))
const hint = computed(() =>
  choices.value.length === 0 && !isRunning.value
    ? 'There is no forecast yet.'
    : `From ${figure(sailed.value)} simulated voyages${isRunning.value ? ' so far.' : '. 8 of 10 voyages are between the two numbers.'}`,
)
</script>

<template>
  <div class="split top" style="--aside: 250px">
    <PanelCard title="Compare two plans" hint="Nothing here changes the campaign.">
      <OtherChoice v-model="other" :voyage />
      <CheckField v-if="voyages.some(isPreparedAhead)" v-model="asPrepared" label="Use the prepared days" />
      <p v-if="!isAlike" class="small faded">
        Only one voyage has prepared days. Using them makes the comparison unfair.
      </p>
    </PanelCard>
    <PanelCard title="The odds" :hint :aria-busy="isRunning">
      <template #actions>
        <MeterBar
          v-if="isRunning"
          class="progress"
          label="Voyages simulated"
          kind="load"
          :value="sailed"
          :max="USUAL_VOYAGES"
        />
        <AppButton v-if="isRunning" :icon="Square" @click="runs.forEach(({ stop }) => stop())">Cancel</AppButton>
        <AppButton v-else-if="sailed < USUAL_VOYAGES" :icon="Play" @click="runs.forEach(({ start }) => start())"
          >Start again</AppButton
        >
      </template>
      <NoticeBox v-for="refusal in refusals" :key="refusal" tone="harm">{{ refusal }}</NoticeBox>
      <table v-if="choices.length > 0" class="table">
        <thead>
          <tr>
            <td />
            <th v-for="({ name }, place) in choices" :key="place" scope="col">
              <span class="row"
                ><i class="key" :style="{ background: `var(--series-${place * 2 + 1})` }" /><span class="clipped">{{
                  name
                }}</span></span
              >
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ label }, row) in choices[0]!.rows" :key="label">
            <th scope="row" class="faded">{{ label }}</th>
            <td v-for="({ rows }, place) in choices" :key="place">
              <b class="figures"
                ><ExplainedFigure :why="rows[row]!.why ?? ''">{{ rows[row]!.value }}</ExplainedFigure></b
              >
              <span class="range small faded figures">{{ rows[row]!.range }}</span>
            </td>
          </tr>
        </tbody>
      </table>
    </PanelCard>
  </div>
  <div v-if="choices.length > 0" class="halves">
    <OddsChart v-for="odds in oddsOf(choices)" :key="odds.title" :odds />
  </div>
</template>

<style scoped>
.top {
  align-items: stretch;
  min-height: 316px;
}

.progress {
  width: 70px;
}

table {
  table-layout: fixed;
}

.table :is(th, td) {
  padding-block: 5px;
}

thead td {
  width: 76px;
}

.key {
  flex: none;
  width: 10px;
  height: 10px;
  border-radius: 2px;
}

.range {
  display: inline-block;
  margin-left: var(--space-2);
}
</style>

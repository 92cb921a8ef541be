<script setup lang="ts">
import { Scale } from '@lucide/vue'
import { computed, ref } from 'vue'
import { feet } from '@shared/basics/text/measures'
import { figure } from '@shared/basics/text/words'
import { everyone } from '@shared/fights/encounters/fight'
import { TRIALS } from '@shared/fights/odds/odds'
import { unarmedWords, weighingFault } from '@shared/fights/odds/taking-part'
import { ASSUMED, closingRows, LEFT_OUT, stretchWords, tacticsOf } from '@shared/fights/odds/words'
import AppButton from '../../ui/AppButton.vue'
import BarChart from '../../ui/charts/BarChart.vue'
import CheckField from '../../ui/CheckField.vue'
import EmptyState from '../../ui/EmptyState.vue'
import NoticeBox from '../../ui/NoticeBox.vue'
import PanelCard from '../../ui/PanelCard.vue'
import { useFight } from '../use-fight'
import OddsPanel from './OddsPanel.vue'
import { useOdds } from './use-odds'

const { fight } = useFight()
const withLatecomers = ref(weighingFault(fight.value, false) !== null)
const { odds, closing, isWorking, stop } = useOdds(fight, withLatecomers)
const fault = computed(() => weighingFault(fight.value, true))
const hasLatecomers = computed(() => everyone(fight.value).some(({ isWaiting }) => isWaiting))
const progress = computed(() => {
  const done = odds.value?.trials ?? 0
  return (
    weighingFault(fight.value, withLatecomers.value) ??
    (done === TRIALS
      ? `Simulated ${figure(done)} fights from the current positions.`
      : `Simulated ${figure(done)} of ${figure(TRIALS)} fights.`)
  )
})
const unarmed = computed(() => unarmedWords(fight.value, withLatecomers.value))
</script>

<template>
  <EmptyState v-if="fault" :icon="Scale" title="No odds yet" :text="fault">
    <AppButton kind="primary" :to="`/encounters/${fight.encounter.id}`">Choose who is there</AppButton>
  </EmptyState>
  <template v-else>
    <PanelCard title="The odds" :hint="progress" :aria-busy="isWorking">
      <template #actions>
        <CheckField v-if="hasLatecomers" v-model="withLatecomers" label="Include those who appear later" />
        <AppButton v-if="isWorking" @click="stop">Stop</AppButton>
      </template>
      <NoticeBox v-if="unarmed" tone="caution">{{ unarmed }}</NoticeBox>
      <OddsPanel v-if="odds" :odds />
      <NoticeBox><b>Not included:</b> {{ LEFT_OUT }}</NoticeBox>
    </PanelCard>
    <div class="halves">
      <div class="stack loose">
        <PanelCard
          v-if="closing?.marks.length"
          title="The chase"
          :hint="`${closing.ours} and ${closing.theirs} are ${feet(closing.range)} apart.`"
        >
          <table class="table">
            <tbody>
              <tr v-for="[range, rounds] in closingRows(closing)" :key="range">
                <th scope="row">{{ range }}</th>
                <td class="figures">{{ rounds }}</td>
              </tr>
            </tbody>
          </table>
        </PanelCard>
        <PanelCard
          v-if="odds && !isWorking"
          title="How long it lasts"
          hint="Counted from when the ships are close enough to act."
        >
          <BarChart
            label="Fights by their length"
            heading="Rounds"
            :bars="odds.lengths.map(stretchWords)"
            :series="[{ name: 'Fights', values: odds.lengths.map(({ fights }) => fights) }]"
            :format="figure"
          />
        </PanelCard>
      </div>
      <PanelCard title="The tactics" hint="The simulation uses the usual rules, with simple tactics.">
        <p v-for="line in tacticsOf(fight, withLatecomers)" :key="line.who">
          <b>{{ line.who }}</b>: {{ line.does }}
        </p>
        <p v-for="line in ASSUMED" :key="line" class="faded">{{ line }}</p>
      </PanelCard>
    </div>
  </template>
</template>

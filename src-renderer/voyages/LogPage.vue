<script setup lang="ts">
import { Printer, ScrollText } from '@lucide/vue'
import { figure } from '@shared/basics/text/words'
import type { Voyage } from '@shared/records/voyages'
import { progressWords } from '@shared/sea/voyages/overview'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import PanelCard from '../ui/PanelCard.vue'
import DayHeading from './DayHeading.vue'
import DayLines from './DayLines.vue'
import KnownNames from './KnownNames.vue'

defineProps<{ voyage: Voyage }>()
const campaign = useCampaign()
</script>

<template>
  <PanelCard
    v-if="voyage.days > 0"
    title="Days sailed"
    :hint="`${progressWords(campaign.state, voyage)}. The handout leaves out what you pinned.`"
  >
    <template #actions
      ><AppButton :icon="Printer" :to="`/print?ships-log=${voyage.id}`">Print for the players</AppButton></template
    >
    <KnownNames :voyage />
    <table class="table">
      <thead>
        <tr>
          <th>Day</th>
          <th>Weather</th>
          <th>Remarks</th>
          <th class="figures">Miles</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(day, number) in voyage.sailed" :key="number">
          <DayHeading :number :day="day.day" :weather="day.weather" />
          <td><DayLines :voyage :day with-pins /></td>
          <td class="figures">{{ figure(Math.round(day.miles)) }}</td>
        </tr>
      </tbody>
    </table>
  </PanelCard>
  <EmptyState
    v-else
    :icon="ScrollText"
    title="The log is blank"
    text="Each day that she sails is written here, to print as a handout for the players."
  >
    <AppButton kind="primary" :to="`/voyages/${voyage.id}`">Go to the Sail tab</AppButton>
  </EmptyState>
</template>

<style scoped src="./day-table.css" />

<style scoped>
tbody :deep(:is(th, td)) {
  vertical-align: top;
}
</style>

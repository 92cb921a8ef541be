<script setup lang="ts">
import { Dices, Eraser, Pencil, Printer, RefreshCw, Sailboat } from '@lucide/vue'
import { computed, ref } from 'vue'
import { figure } from '@shared/basics/text/words'
import type { Voyage } from '@shared/records/voyages'
import { outlookOf } from '@shared/sea/voyages/outlook'
import { isRolled } from '@shared/sea/voyages/prepare'
import { campaignDayOf } from '@shared/sea/voyages/voyages'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import PanelCard from '../ui/PanelCard.vue'
import CatchUpDialog from './CatchUpDialog.vue'
import DayAhead from './DayAhead.vue'
import DayDialog from './DayDialog.vue'
import DayHeading from './DayHeading.vue'

const PAGE = 60

const props = defineProps<{ voyage: Voyage }>()
const campaign = useCampaign()
const editing = ref<number | null>(null)
const sailingTo = ref<number | null>(null)
const shown = ref(PAGE)

const outlook = computed(() => outlookOf(campaign.state, props.voyage, campaign.rules))
const isSpare = (number: number): boolean => number > (outlook.value.arrival ?? Infinity)

const items = [
  {
    label: 'Roll all days again',
    icon: RefreshCw,
    run: () => send({ type: 'voyage.prepare', voyage: props.voyage.id, again: true }),
  },
  {
    label: 'Clear the weather and events',
    icon: Eraser,
    run: () => send({ type: 'voyage.unprepare', voyage: props.voyage.id }),
  },
]
</script>

<template>
  <PanelCard
    title="The days ahead"
    hint="Roll the weather and events before the game. The players roll their checks later."
  >
    <template #actions>
      <AppButton
        v-if="!outlook.days.every(({ plan }) => isRolled(plan))"
        kind="primary"
        :icon="Dices"
        @click="send({ type: 'voyage.prepare', voyage: voyage.id })"
        >Roll ahead</AppButton
      >
      <AppButton :icon="Printer" :to="`/print?voyage=${voyage.id}`">GM's sheet</AppButton>
      <ActionMenu label="More for the days ahead" :items />
    </template>
    <p v-if="outlook.days.length === 0" class="faded">She cannot move, so there are no days to prepare.</p>
    <table v-else class="table">
      <thead>
        <tr>
          <th>Day</th>
          <th>Weather</th>
          <th>What happens</th>
          <th class="figures">Miles left</th>
          <th><span class="unseen">Change or sail</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="day in outlook.days.slice(0, shown)" :key="day.number">
          <DayHeading
            :number="day.number"
            :day="campaignDayOf(campaign.state, voyage, day.number)"
            :weather="day.plan?.weather"
            >Not rolled</DayHeading
          >
          <td class="holds"><DayAhead :voyage :day /></td>
          <td class="figures" :class="{ 'small faded': isSpare(day.number) }">
            {{ isSpare(day.number) ? 'If delayed' : figure(Math.round(day.milesToGo)) }}
          </td>
          <td class="snug">
            <span class="row">
              <AppButton
                kind="quiet"
                :icon="Pencil"
                :label="`Change day ${day.number}`"
                @click="editing = day.number"
              />
              <AppButton
                kind="quiet"
                :icon="Sailboat"
                :label="`Sail to day ${day.number}, using these results`"
                @click="sailingTo = day.number"
              />
            </span>
          </td>
        </tr>
      </tbody>
    </table>
    <AppButton v-if="outlook.days.length > shown" kind="quiet" @click="shown += PAGE">Show more days</AppButton>
    <DayDialog v-if="editing" :voyage :day="editing" @close="editing = null" />
    <CatchUpDialog v-if="sailingTo" :voyage :day="sailingTo" @close="sailingTo = null" />
  </PanelCard>
</template>

<style scoped src="./day-table.css" />

<style scoped>
.holds {
  max-width: 0;
}

td.figures {
  width: 1%;
}
</style>

<script setup lang="ts">
import { formatDay } from '@shared/basics/calendar/calendar'
import type { Digest } from '@shared/records/digest'
import { useCampaign } from '../stores/campaign'
import ShowMore from '../ui/ShowMore.vue'
import { useSomeOf } from '../ui/some-of'
import ToneMark from '../ui/ToneMark.vue'

const props = defineProps<{ part: Digest }>()
const campaign = useCampaign()
const { shown: sums, more } = useSomeOf(() => props.part.sums, 30)
</script>

<template>
  <div class="digest stack">
    <ol v-if="part.events.length > 0" class="stack tight">
      <li v-for="({ day, ship, text, tone }, place) in part.events" :key="place" class="icon-line">
        <ToneMark :tone />
        <p class="book">
          <i class="faded">{{ formatDay(campaign.state.calendar, day) }}.</i> <b v-if="ship">{{ ship }}:</b> {{ text }}
        </p>
      </li>
    </ol>
    <ul v-if="part.sums.length > 0" class="stack tight book" :class="{ 'ruled-above': part.events.length > 0 }">
      <li v-for="({ ship, text }, place) in sums" :key="place">
        <b v-if="ship">{{ ship }}:</b> {{ text }}
      </li>
    </ul>
    <ShowMore v-bind="more" />
    <p v-if="part.events.length + part.sums.length === 0" class="book faded"><i>The days passed quietly.</i></p>
  </div>
</template>

<style scoped>
b {
  font-weight: 700;
}
</style>

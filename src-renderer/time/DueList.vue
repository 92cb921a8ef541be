<script setup lang="ts">
import { computed } from 'vue'
import { formatDay } from '@shared/basics/calendar/calendar'
import { figure } from '@shared/basics/text/words'
import { comingDue } from '@shared/campaign/days/due'
import { useCampaign } from '../stores/campaign'

const MOST_SHOWN = 8

const { through = Infinity } = defineProps<{ title: string; through?: number }>()
const campaign = useCampaign()
const dues = computed(() => comingDue(campaign.state).filter(({ day }) => day <= through))
</script>

<template>
  <div v-if="dues.length > 0" class="stack tight">
    <p class="eyebrow">{{ title }}</p>
    <dl class="stack tight">
      <div v-for="({ day, text }, place) in dues.slice(0, MOST_SHOWN)" :key="place">
        <dt class="faded figures">{{ formatDay(campaign.state.calendar, day) }}</dt>
        <dd>{{ text }}</dd>
      </div>
    </dl>
    <p v-if="dues.length > MOST_SHOWN" class="small faded">And {{ figure(dues.length - MOST_SHOWN) }} more.</p>
  </div>
</template>

<style scoped>
/* In a narrow panel the date goes above. */
dl div {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--space-3);
}

dt {
  min-width: 130px;
}

dd {
  flex: 1 1 260px;
}
</style>

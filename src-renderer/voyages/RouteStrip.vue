<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { Voyage } from '@shared/records/voyages'
import { milesMadeOn } from '@shared/sea/voyages/route'
import { isOver } from '@shared/sea/voyages/voyages'
import { courseWords, waypointName } from '@shared/sea/voyages/words'
import { useCampaign } from '../stores/campaign'
import MeterBar from '../ui/MeterBar.vue'
import PanelCard from '../ui/PanelCard.vue'
import WatersChips from './WatersChips.vue'

defineProps<{ voyage: Voyage }>()
const campaign = useCampaign()
</script>

<!-- A route that is not on the chart, stretch by stretch. -->
<template>
  <PanelCard title="The route" hint="This route is not on the chart. It uses the miles and headings that you typed.">
    <template #actions>
      <RouterLink v-if="!isOver(campaign.state, voyage)" class="small" :to="`/voyages/${voyage.id}/route`"
        >Put it on the chart</RouterLink
      >
    </template>
    <ol class="stack">
      <li v-for="(leg, place) in voyage.route" :key="place" class="stack tight">
        <p class="row spread">
          <b class="clipped">{{ waypointName(campaign.state, voyage, place) }}</b>
          <span class="small faded figures">{{ courseWords(leg) }}</span>
        </p>
        <MeterBar
          kind="load"
          :label="`Miles sailed of stretch ${place + 1}`"
          :value="milesMadeOn(voyage, place)"
          :max="leg.miles"
        />
        <WatersChips :leg />
      </li>
    </ol>
  </PanelCard>
</template>

<script setup lang="ts">
import { computed } from 'vue'
import type { Ship } from '@shared/records/ships'
import { jobStanding } from '@shared/shipyard/repairs/job-standing'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import MeterBar from '../ui/MeterBar.vue'
import PanelCard from '../ui/PanelCard.vue'

const props = defineProps<{ ships: Ship[] }>()
const campaign = useCampaign()
const jobs = computed(() =>
  props.ships.flatMap((ship) =>
    ship.repairJobs.map((job) => ({ ship, job, ...jobStanding(campaign.state, ship, job) })),
  ),
)
</script>

<template>
  <PanelCard v-if="jobs.length > 0" title="Work in progress" hint="It continues as days pass.">
    <div v-for="{ ship, job, title, progress, hpLeft, obstacle } in jobs" :key="job.id" class="job">
      <div>
        <b>{{ ships.length > 1 ? `${ship.name}: ` : '' }}{{ title }}</b>
        <p class="small" :class="obstacle ? 'harm' : 'faded'">{{ obstacle ? `Waiting. ${obstacle}` : progress }}</p>
      </div>
      <MeterBar :label="`${title}, HP restored`" kind="load" :value="job.hp" :max="job.hp + hpLeft" />
      <AppButton @click="send({ type: 'repair.stop', ship: ship.id, job: job.id })">Stop</AppButton>
    </div>
  </PanelCard>
</template>

<style scoped>
.job {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--space-4);
}
</style>

<script setup lang="ts">
import { Beer, Hammer, Store } from '@lucide/vue'
import { ref } from 'vue'
import { formatMoney, type Copper } from '@shared/basics/money/money'
import { figure } from '@shared/basics/text/words'
import type { Port } from '@shared/records/ports'
import type { Ship } from '@shared/records/ships'
import { hpLost } from '@shared/ships/ship/damage'
import { dockyardBill, dockyardRate } from '@shared/shipyard/repairs/dockyard-bill'
import { useCampaign } from '../stores/campaign'
import AdvanceDialog from '../time/AdvanceDialog.vue'
import AppButton from '../ui/AppButton.vue'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import PanelCard from '../ui/PanelCard.vue'

defineProps<{ port: Port; ships: readonly Ship[] }>()
const campaign = useCampaign()
const isAdvancing = ref(false)

const billOf = (ship: Ship): Copper => dockyardBill(campaign.state, ship, campaign.rules)
const billWhy = (ship: Ship): string =>
  `${formatMoney(dockyardRate(campaign.state, ship, campaign.rules))} for each HP here`
</script>

<template>
  <PanelCard
    :title="`In port at ${port.name}`"
    hint="Each day in port is shore leave, which raises a low crew quality."
  >
    <div class="row"><AppButton :icon="Beer" @click="isAdvancing = true">Give shore leave…</AppButton></div>
    <div v-for="ship in ships" :key="ship.id" class="ruled-above row wrap" role="group" :aria-label="ship.name">
      <div class="words">
        <p class="clipped">
          <b>{{ ship.name }}</b>
        </p>
        <p v-if="hpLost(ship) === 0" class="small faded">Needs no repair.</p>
        <p v-else-if="billOf(ship) === 0" class="small faded">{{ figure(hpLost(ship)) }} HP to repair.</p>
        <p v-else class="small faded">
          {{ figure(hpLost(ship)) }} HP to repair:
          <ExplainedFigure :why="billWhy(ship)">{{ formatMoney(billOf(ship)) }}</ExplainedFigure> at the dockyard.
        </p>
      </div>
      <div class="row">
        <AppButton v-if="hpLost(ship) > 0" kind="primary" :icon="Hammer" :to="`/ships/${ship.id}/repair`"
          >Repair bill</AppButton
        >
        <AppButton :icon="Store" :to="`/ships/${ship.id}/hold`">Market</AppButton>
      </div>
    </div>
    <AdvanceDialog v-if="isAdvancing" @close="isAdvancing = false" />
  </PanelCard>
</template>

<style scoped>
.words {
  flex: 1 1 170px;
  min-width: 0;
}
</style>

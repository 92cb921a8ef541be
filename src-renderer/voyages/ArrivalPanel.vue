<script setup lang="ts">
import { Beer, Hammer, Store } from '@lucide/vue'
import { ref } from 'vue'
import { formatMoney } from '@shared/money/money'
import type { Port } from '@shared/ports/schema'
import { hpLost } from '@shared/ships/damage'
import type { Ship } from '@shared/ships/schema'
import { figure } from '@shared/text/words'
import { dockyardBill } from '@shared/voyages/forecast/forecast'
import { useCampaign } from '../stores/campaign'
import AdvanceDialog from '../time/AdvanceDialog.vue'
import AppButton from '../ui/AppButton.vue'
import PanelCard from '../ui/PanelCard.vue'

defineProps<{ port: Port; ships: readonly Ship[] }>()
const campaign = useCampaign()
const isAdvancing = ref(false)

function billWords(ship: Ship): string {
  const bill = dockyardBill(campaign.state, ship, campaign.rules)
  if (hpLost(ship) === 0) return 'Needs no repair.'
  return `${figure(hpLost(ship))} HP to make good${bill > 0 ? `: ${formatMoney(bill)} at the dockyard` : ''}.`
}
</script>

<template>
  <PanelCard :title="`In port at ${port.name}`" hint="Each day here is shore leave, which restores a poor crew.">
    <div class="row"><AppButton :icon="Beer" @click="isAdvancing = true">Give shore leave…</AppButton></div>
    <div v-for="ship in ships" :key="ship.id" class="ship row wrap" role="group" :aria-label="ship.name">
      <div class="words">
        <p class="clipped">
          <b>{{ ship.name }}</b>
        </p>
        <p class="small faded">{{ billWords(ship) }}</p>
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
.ship {
  padding-top: var(--space-3);
  border-top: 1px solid var(--rule);
}

.words {
  flex: 1 1 170px;
  min-width: 0;
}
</style>

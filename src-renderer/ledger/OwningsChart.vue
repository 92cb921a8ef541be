<script setup lang="ts">
import { computed } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import { counted } from '@shared/basics/text/words'
import { whoOwnsWhat } from '@shared/company/ownership/who-owns-what'
import type { LedgerFilter } from '@shared/ships/ledger/view'
import { useCampaign } from '../stores/campaign'
import BarChart from '../ui/charts/BarChart.vue'
import PanelCard from '../ui/PanelCard.vue'

const props = defineProps<{ filter: LedgerFilter }>()
const campaign = useCampaign()
const ownings = computed(() => whoOwnsWhat(campaign.whole, props.filter))
</script>

<template>
  <PanelCard title="Who owns what" hint="What each owner's shares are worth today">
    <BarChart
      v-if="ownings.ships.length > 0"
      label="The value of each ship, divided among her owners"
      heading="Ship"
      :bars="ownings.ships"
      :series="ownings.owners"
      :format="formatMoney"
      legend
    />
    <p v-else class="faded">No ship here has owners.</p>
    <p v-if="ownings.leftOut > 0" class="small faded">
      Not shown: {{ counted(ownings.leftOut, 'ship') }} of lower value. Filter by ship or owner to see them.
    </p>
  </PanelCard>
</template>

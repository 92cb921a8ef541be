<script setup lang="ts">
import { HandCoins } from '@lucide/vue'
import { ref } from 'vue'
import { chestBalance, chestOf } from '@shared/ledger/accounts'
import type { Ship } from '@shared/ships/schema'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import MoneyAmount from '../ui/MoneyAmount.vue'
import PanelCard from '../ui/PanelCard.vue'
import AccountEntries from './AccountEntries.vue'
import OwnersPanel from './OwnersPanel.vue'
import PayoutDialog from './PayoutDialog.vue'

defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const isPaying = ref(false)
</script>

<template>
  <div class="split books">
    <div class="stack loose side">
      <PanelCard title="Her chest">
        <p class="chest"><MoneyAmount :amount="chestBalance(campaign.books.balances, ship)" /></p>
        <AppButton :icon="HandCoins" :disabled="ship.holdings.length === 0" @click="isPaying = true"
          >Pay out by shares</AppButton
        >
      </PanelCard>
      <OwnersPanel :ship />
    </div>
    <AccountEntries :account="chestOf(ship)" />
    <PayoutDialog v-if="isPaying" :ship @close="isPaying = false" />
  </div>
</template>

<style scoped>
.books {
  grid-template-rows: minmax(0, 1fr);
  height: 100%;
  --aside: 260px;
}

.side {
  max-height: 100%;
  overflow-y: auto;
}

.chest {
  font-size: var(--text-l);
  font-weight: 600;
}
</style>

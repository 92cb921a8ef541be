<script setup lang="ts">
import { Coins } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import MoneyAmount from '../ui/MoneyAmount.vue'
import { usePicked } from '../ui/picked'
import PickList from '../ui/PickList.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import AccountEntries from './AccountEntries.vue'

const campaign = useCampaign()
const accounts = computed(() => [...campaign.ships, ...campaign.owners])
const account = usePicked('account', () => accounts.value)
const groups = computed(() => [
  { title: "Ships' chests", items: campaign.ships as typeof accounts.value },
  { title: 'Owners', items: campaign.owners },
])
</script>

<template>
  <ScreenFrame
    title="Ledger"
    subtitle="An owner's balance is what they have taken out less what they have put in, not their purse"
    fills
  >
    <template #actions>
      <AppButton v-if="account && campaign.state.ships[account]" :to="`/ships/${account}/ledger`"
        >Her owners and payouts</AppButton
      >
    </template>
    <div v-if="account" class="split books">
      <PickList v-slot="{ item }" v-model="account" label="Accounts" :groups>
        <MoneyAmount :amount="campaign.books.balances.get(item.id) ?? 0" />
      </PickList>
      <AccountEntries :account />
    </div>
    <EmptyState v-else :icon="Coins" title="No accounts yet" text="Every ship has a chest, and every owner an account.">
      <AppButton kind="primary" to="/ships/new">Add a ship</AppButton>
    </EmptyState>
  </ScreenFrame>
</template>

<style scoped>
.books {
  grid-template-rows: minmax(0, 1fr);
  height: 100%;
  --aside: 260px;
}
</style>

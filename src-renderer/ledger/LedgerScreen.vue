<script setup lang="ts">
import { Coins, FileInput, FileOutput, Handshake, Plus } from '@lucide/vue'
import { computed, defineAsyncComponent, ref, watch } from 'vue'
import { RouterView, useRoute, useRouter } from 'vue-router'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import { openedByLink } from '../ui/links'
import ScreenFrame from '../ui/ScreenFrame.vue'
import TabBar from '../ui/TabBar.vue'
import { tabsUnder } from '../ui/tabs'
import { exportLedger } from './export-ledger'
import { useLedgerFilter } from './filter'
import { LEDGER_TABS } from './tabs'

const BuyShipDialog = defineAsyncComponent(() => import('../ownership/BuyShipDialog.vue'))

const campaign = useCampaign()
const route = useRoute()
const router = useRouter()
const chosen = useLedgerFilter()
const tabs = tabsUnder('/ledger', LEDGER_TABS)
const isBuying = ref(false)
openedByLink({ 'buy-ship': () => (isBuying.value = true) })
const isBare = computed(() => campaign.ships.length + campaign.owners.length + campaign.whole.ledger.length === 0)

// Other screens link here with an account to show.
watch(
  () => route.query.account,
  (account) => {
    if (typeof account !== 'string') return
    chosen.clear()
    chosen.form[campaign.state.ships[account] ? 'shipId' : 'ownerId'] = account
    void router.replace(route.path)
  },
  { immediate: true },
)
</script>

<template>
  <ScreenFrame
    title="Ledger"
    subtitle="Who owns what, and who is owed what"
    :fills="tabs.find(({ to }) => to === route.path)?.fills"
  >
    <template #actions>
      <AppButton :icon="FileInput" to="/ledger/import">Import</AppButton>
      <AppButton :icon="FileOutput" :disabled="campaign.whole.ledger.length === 0" @click="exportLedger(chosen.filter)">
        {{ chosen.isSet ? 'Export these' : 'Export' }}
      </AppButton>
      <AppButton kind="primary" :icon="Handshake" @click="isBuying = true">Buy a ship together</AppButton>
    </template>
    <template #tabs><TabBar label="The ledger's pages" :tabs /></template>
    <EmptyState
      v-if="isBare"
      :icon="Coins"
      title="No accounts yet"
      text="Every ship has a chest, and every owner an account. Buy a ship with her owners' money, or add one that the party has already."
    >
      <AppButton kind="primary" :icon="Plus" to="/ships/new">Add a ship</AppButton>
    </EmptyState>
    <RouterView v-else />
    <BuyShipDialog v-if="isBuying" @close="isBuying = false" />
  </ScreenFrame>
</template>

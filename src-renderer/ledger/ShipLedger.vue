<script setup lang="ts">
import { Calculator, ChartLine, FileOutput, Gem, HandCoins, Link, Megaphone, Printer, Search } from '@lucide/vue'
import { computed, defineAsyncComponent } from 'vue'
import { useRouter } from 'vue-router'
import { listed } from '@shared/basics/text/words'
import { chestMates } from '@shared/company/ownership/chests'
import type { Ship } from '@shared/records/ships'
import { chestBalance } from '@shared/ships/ledger/accounts'
import { useCampaign } from '../stores/campaign'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import { useDialog } from '../ui/links'
import MoneyAmount from '../ui/MoneyAmount.vue'
import EntryTable from './EntryTable.vue'
import { exportLedger } from './export-ledger'

const SplitDialog = defineAsyncComponent(() => import('../ownership/SplitDialog.vue'))
const ShareChestDialog = defineAsyncComponent(() => import('../ownership/ShareChestDialog.vue'))
const CountChestDialog = defineAsyncComponent(() => import('./CountChestDialog.vue'))

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const router = useRouter()
const split = useDialog('payout', 'levy', 'prize.split')
const dialog = useDialog('count', 'share')

const filter = computed(() => ({ shipId: props.ship.id }))
const mates = computed(() =>
  chestMates(campaign.state, props.ship).flatMap(({ id, name }) => (id === props.ship.id ? [] : name)),
)
const unowned = computed(() =>
  props.ship.holdings.length === 0 ? { disabled: true, title: 'Add owners first, on the Ownership tab' } : {},
)

const items = [
  { label: 'Count the chest…', icon: Calculator, run: () => (dialog.value = 'count') },
  { label: 'Share a chest…', icon: Link, run: () => (dialog.value = 'share') },
  { label: 'Search and filter', icon: Search, run: () => router.push(`/ledger?account=${props.ship.id}`) },
  { label: 'Charts', icon: ChartLine, run: () => router.push(`/ledger/charts?account=${props.ship.id}`) },
  { label: 'Export as CSV…', icon: FileOutput, run: () => exportLedger(filter.value) },
  { label: 'Print the ledger', icon: Printer, run: () => router.push(`/print?ledger=${props.ship.id}`) },
]
</script>

<template>
  <div class="stack grow shrinks">
    <section class="row" aria-label="Chest">
      <div class="grow">
        <p class="eyebrow clipped">{{ mates.length > 0 ? `Chest, shared with ${listed(mates)}` : 'Chest' }}</p>
        <p class="chest"><MoneyAmount :amount="chestBalance(campaign.whole.balances, ship)" /></p>
      </div>
      <AppButton :icon="HandCoins" v-bind="unowned" @click="split = 'payout'">Pay the owners</AppButton>
      <AppButton :icon="Megaphone" v-bind="unowned" @click="split = 'levy'">Collect from the owners</AppButton>
      <AppButton :icon="Gem" v-bind="unowned" @click="split = 'prize.split'">Split a prize</AppButton>
      <ActionMenu label="More for the chest" :items />
    </section>
    <EntryTable :filter />
    <SplitDialog v-if="split" :ship :type="split" @close="split = null" />
    <CountChestDialog v-if="dialog === 'count'" :ship @close="dialog = null" />
    <ShareChestDialog v-if="dialog === 'share'" :ship @close="dialog = null" />
  </div>
</template>

<style scoped>
.chest {
  font-size: var(--text-l);
  font-weight: 600;
  line-height: 1.2;
}
</style>

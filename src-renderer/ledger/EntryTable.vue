<script setup lang="ts">
import { computed, defineAsyncComponent, shallowRef } from 'vue'
import { COINS } from '@shared/basics/money/money'
import { counted, figure } from '@shared/basics/text/words'
import type { Entry } from '@shared/records/ledger'
import type { LedgerFilter, LedgerLine } from '@shared/ships/ledger/view'
import { useCampaign } from '../stores/campaign'
import MoneyAmount from '../ui/MoneyAmount.vue'
import VirtualList from '../ui/VirtualList.vue'
import EntryRow from './EntryRow.vue'
import { useLedgerView } from './filter'
import QuickEntry from './QuickEntry.vue'

const EntryDialog = defineAsyncComponent(() => import('./EntryDialog.vue'))

const props = defineProps<{ filter: LedgerFilter }>()
const campaign = useCampaign()
const shown = useLedgerView(() => props.filter)
const opened = shallowRef<Entry | null>(null)

const account = computed(() => props.filter.shipId ?? props.filter.ownerId ?? undefined)
const holder = computed(() => campaign.state.ships[account.value ?? ''] ?? campaign.state.owners[account.value ?? ''])
const isOwner = computed(() => !props.filter.shipId && Boolean(props.filter.ownerId))
const canBook = computed(() =>
  holder.value ? !holder.value.archived : campaign.ships.length + campaign.owners.length > 0,
)
const count = computed(() => shown.value.view.entries.length)
const totals = computed(() => ({ ...shown.value.view.totals }))

/** Each row is laid out alone, so they are told how much room the largest balance takes, down to its coppers. */
const balanceWidth = computed(() => {
  const largest = [...campaign.whole.balances.values()].reduce((most, one) => Math.max(most, Math.abs(one)), 0)
  return `calc(${figure(Math.floor(largest / COINS.gp)).length} * 9px + 100px)`
})

function newest(index: number): LedgerLine {
  const { view } = shown.value
  return view.lineOf(view.entries.at(-1 - index)!)
}
</script>

<template>
  <section class="entries paper grow" aria-label="Entries" :style="{ '--balance': balanceWidth }">
    <QuickEntry v-if="canBook" :key="account" :account />
    <template v-if="count > 0">
      <div class="columns head small faded" aria-hidden="true">
        <span>Date</span><span>Entry</span><span>Amount</span><span>Balance</span>
      </div>
      <VirtualList v-slot="{ index }" label="Entries, newest first" :count :row-height="46">
        <EntryRow class="columns" :line="newest(index)" :names-account="!account" @open="opened = $event" />
      </VirtualList>
      <p class="foot row small">
        <span class="grow faded"
          >{{ counted(count, 'entry', 'entries')
          }}<template v-if="isOwner"
            >. The balance is what they have taken out minus what they have put in.</template
          ></span
        >
        <span class="faded figures">{{ isOwner ? 'Taken out' : account ? 'In' : 'Into the chests' }}</span>
        <b><MoneyAmount :amount="totals.in" /></b>
        <span class="faded figures">{{ isOwner ? 'Put in' : 'Out' }}</span>
        <b><MoneyAmount :amount="totals.out" /></b>
      </p>
    </template>
    <p v-else class="none faded"><slot>No entries yet. Add the first one above.</slot></p>
    <EntryDialog
      v-if="opened && campaign.whole.ledger[opened.id - 1] === opened"
      :entry="opened"
      @close="opened = null"
    />
  </section>
</template>

<style scoped>
.entries {
  display: flex;
  flex-direction: column;
  min-height: 0;
}

.entries :deep(.scroller),
.head {
  scrollbar-gutter: stable;
}

.columns {
  display: grid;
  grid-template-columns: 136px minmax(0, 1fr) minmax(130px, max-content) minmax(
      max(150px, var(--balance)),
      max-content
    );
  align-items: center;
  gap: var(--space-3);
  padding-inline: var(--space-4) var(--space-2);
  border-bottom: 1px solid var(--rule);
}

.columns > :deep(:nth-child(n + 3)) {
  text-align: right;
}

.head {
  flex: none;
  padding-block: var(--space-1);
  overflow: hidden;
  font-weight: 500;
}

.foot {
  padding: var(--space-2) var(--space-4);
  border-top: 1px solid var(--rule);
}

.foot b:not(:last-child) {
  margin-right: var(--space-3);
}

.none {
  padding: var(--space-6);
  text-align: center;
}
</style>

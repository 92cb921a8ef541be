<script setup lang="ts">
import { computed } from 'vue'
import { formatDay } from '@shared/calendar/calendar'
import { accountLines, type AccountLine } from '@shared/ledger/account-lines'
import { accountName } from '@shared/ledger/accounts'
import { capitalised } from '@shared/text/words'
import { useCampaign } from '../stores/campaign'
import MoneyAmount from '../ui/MoneyAmount.vue'
import VirtualList from '../ui/VirtualList.vue'
import QuickEntry from './QuickEntry.vue'

const props = defineProps<{ account: string }>()
const campaign = useCampaign()
const lines = computed(() => accountLines(campaign.books.ledger, props.account).reverse())

function heading({ entry, amount, other }: AccountLine): string {
  const party = other === null ? '' : `${amount < 0 ? 'To' : 'From'} ${accountName(campaign.state, other)}`
  return [party, entry.memo].filter(Boolean).join(': ') || capitalised(entry.category)
}
</script>

<template>
  <section class="entries paper" aria-label="Entries">
    <QuickEntry :key="account" :account />
    <VirtualList
      v-if="lines.length > 0"
      v-slot="{ index }"
      label="Entries, newest first"
      :count="lines.length"
      :row-height="50"
    >
      <div class="line">
        <p class="clipped">{{ heading(lines[index]!) }}</p>
        <b><MoneyAmount :amount="lines[index]!.amount" /></b>
        <p class="small faded clipped">
          {{ formatDay(campaign.state.calendar, lines[index]!.entry.day) }} · {{ lines[index]!.entry.category }}
        </p>
        <span class="small faded">leaves <MoneyAmount :amount="lines[index]!.balance" /></span>
      </div>
    </VirtualList>
    <p v-else class="none faded">No entries yet. Book the first one above.</p>
  </section>
</template>

<style scoped>
.entries {
  display: flex;
  flex-direction: column;
  height: 100%;
  min-height: 0;
}

.line {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-content: center;
  gap: 0 var(--space-3);
  height: 100%;
  margin-inline: var(--space-4);
  border-bottom: 1px solid var(--rule);
}

.line > :nth-child(even) {
  text-align: right;
}

.none {
  padding: var(--space-6);
  text-align: center;
}
</style>

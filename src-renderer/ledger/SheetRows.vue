<script setup lang="ts">
import { formatDay } from '@shared/basics/calendar/calendar'
import type { PlannedEntry } from '@shared/papers/interchange/csv/plan'
import { useCampaign } from '../stores/campaign'
import MoneyAmount from '../ui/MoneyAmount.vue'
import TagChip from '../ui/TagChip.vue'
import VirtualList from '../ui/VirtualList.vue'

defineProps<{ entries: readonly PlannedEntry[]; isTicked: (entry: PlannedEntry) => boolean }>()
const emit = defineEmits<{ toggle: [entry: PlannedEntry] }>()
const campaign = useCampaign()

function route({ from, to }: PlannedEntry): string {
  const { ships, owners } = campaign.state
  const [payer, payee] = [from, to].map((id) => id && ((ships[id] ?? owners[id])?.name ?? id))
  return payer && payee ? `${payer} pays ${payee}` : payer ? `${payer} pays` : `${payee} receives`
}
</script>

<template>
  <div class="rows paper grow">
    <VirtualList v-slot="{ index }" label="The entries that were read" :count="entries.length" :row-height="46">
      <label v-for="entry in [entries[index]!]" :key="entry.row" class="line row" :class="{ faded: !isTicked(entry) }">
        <input type="checkbox" :checked="isTicked(entry)" @change="emit('toggle', entry)" />
        <span class="grow">
          <span class="text clipped">{{ route(entry) }}{{ entry.memo && `: ${entry.memo}` }}</span>
          <span class="text small faded clipped">
            Row {{ entry.row }} · {{ formatDay(campaign.state.calendar, entry.day) }} · {{ entry.category }}
          </span>
        </span>
        <TagChip v-if="entry.duplicate" tone="caution">{{
          entry.duplicate === 'same' ? 'Already in the ledger' : 'Likely duplicate'
        }}</TagChip>
        <b><MoneyAmount :amount="entry.to === null ? -entry.amount : entry.amount" /></b>
      </label>
    </VirtualList>
  </div>
</template>

<style scoped>
.rows {
  display: flex;
  min-height: 160px;
  overflow: clip;
}

.line {
  gap: var(--space-3);
  height: 100%;
  padding-inline: var(--space-4);
  border-bottom: 1px solid var(--rule);
  cursor: pointer;
}

.text {
  display: block;
  line-height: 1.35;
}
</style>

<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { capitalised, counted } from '@shared/basics/text/words'
import type { Entry } from '@shared/records/ledger'
import type { State } from '@shared/records/state'
import { accountName } from '@shared/ships/ledger/accounts'
import MoneyAmount from '../ui/MoneyAmount.vue'

const MOST_SHOWN = 250

/** The state is a preview's own, where the entries name someone new. */
const props = defineProps<{ entries: readonly Entry[]; state: State; isRough?: boolean }>()
const nameOf = (id: string | null): string => (id === null ? 'Outside' : accountName(props.state, id))
</script>

<!-- The few entries of one change: who pays whom, to the copper. -->
<template>
  <table v-if="entries.length > 0" class="table moves" aria-label="Money that moves">
    <tbody>
      <tr v-for="entry in entries.slice(0, MOST_SHOWN)" :key="entry.id">
        <th scope="row">
          <p class="ends" :title="`${nameOf(entry.from)} to ${nameOf(entry.to)}`">
            <span class="clipped" :class="{ faded: entry.from === null }">{{ nameOf(entry.from) }}</span>
            <ArrowRight :size="13" class="faded" role="img" aria-label="to" />
            <span class="clipped" :class="{ faded: entry.to === null }">{{ nameOf(entry.to) }}</span>
          </p>
          <p class="small faded clipped">
            {{ entry.reverses ? `Reverses ${entry.category}` : capitalised(entry.category)
            }}{{ entry.memo && `: ${entry.memo}` }}
          </p>
        </th>
        <td class="figures">
          <span v-if="isRough && !entry.reverses" class="faded">about </span>
          <b><MoneyAmount :amount="entry.amount" /></b>
        </td>
      </tr>
      <tr v-if="entries.length > MOST_SHOWN">
        <td colspan="2" class="faded">And {{ counted(entries.length - MOST_SHOWN, 'more entry', 'more entries') }}.</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.moves :is(th, td) {
  padding-block: var(--space-1);
}

/* Only a name that is over half of the line is cut. */
.ends {
  display: grid;
  grid-template-columns: minmax(0, max-content) auto minmax(0, max-content);
  align-items: center;
  justify-content: start;
  gap: var(--space-2);
}

th {
  width: 100%;
  max-width: 0;
}
</style>

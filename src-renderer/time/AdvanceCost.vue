<script setup lang="ts">
import { formatMoney } from '@shared/money/money'
import type { AdvanceQuote } from '@shared/time/quote'
import MoneyAmount from '../ui/MoneyAmount.vue'
import NoticeBox from '../ui/NoticeBox.vue'

defineProps<{ quote: AdvanceQuote }>()

const change = (amount: number): string => (amount === 0 ? '—' : `${amount > 0 ? '+' : ''}${formatMoney(amount)}`)
</script>

<template>
  <table v-if="quote.accounts.length > 0" class="table" aria-label="What it will cost">
    <thead>
      <tr>
        <th>Chest</th>
        <th class="figures">Wages and food</th>
        <th class="figures">Work, trade and dues</th>
        <th class="figures">Leaves</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="account in quote.accounts" :key="account.id">
        <th scope="row">{{ account.name }}</th>
        <td class="figures">{{ change(account.upkeep) }}</td>
        <td class="figures"><span v-if="account.isRough" class="faded">about </span>{{ change(account.other) }}</td>
        <td class="figures">
          <span v-if="account.isRough" class="faded">about </span><MoneyAmount :amount="account.after" />
        </td>
      </tr>
    </tbody>
    <tfoot v-if="quote.accounts.length > 1">
      <tr>
        <th scope="row">In all</th>
        <td class="figures">{{ change(quote.total.upkeep) }}</td>
        <td class="figures">{{ change(quote.total.other) }}</td>
        <td />
      </tr>
    </tfoot>
  </table>
  <p v-else class="faded">No chest pays or earns anything. Only a ship in service that has owners pays upkeep.</p>
  <p v-for="{ id, name, other } in quote.owners" :key="id" class="small faded">
    {{ name }} {{ other > 0 ? 'receives' : 'pays' }} {{ formatMoney(Math.abs(other)) }}.
  </p>
  <NoticeBox v-if="quote.promised > 0" tone="caution">
    A further <b><MoneyAmount :amount="quote.promised" /></b> of wages will be promised, as there is not the coin.
  </NoticeBox>
</template>

<style scoped>
/* In view, however many ships there are. */
tfoot {
  position: sticky;
  bottom: calc(-1 * var(--space-4));
  background: var(--paper);
}
</style>

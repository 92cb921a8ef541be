<script setup lang="ts">
import { formatMoney, signedMoney } from '@shared/basics/money/money'
import type { AdvanceQuote } from '@shared/campaign/days/quote'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import MoneyAmount from '../ui/MoneyAmount.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import ShowMore from '../ui/ShowMore.vue'
import { useSomeOf } from '../ui/some-of'

/** More could not be drawn again between two keystrokes. */
const AT_A_TIME = 20

const props = defineProps<{ quote: AdvanceQuote }>()
const { shown: chests, more: moreChests } = useSomeOf(() => props.quote.accounts, AT_A_TIME)
const { shown: owners, more: moreOwners } = useSomeOf(() => props.quote.owners, AT_A_TIME)

const change = (amount: number): string => (amount === 0 ? '—' : signedMoney(amount))
</script>

<template>
  <table v-if="quote.accounts.length > 0" class="table" aria-label="What it will cost">
    <thead>
      <tr>
        <th>Chest</th>
        <th class="figures">Wages and food</th>
        <th class="figures">Work, trade and payments</th>
        <th class="figures">Balance after</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ id, name, upkeep, other, after, isRough, why } in chests" :key="id">
        <th scope="row" class="clipped" :title="name">{{ name }}</th>
        <td class="figures">
          <ExplainedFigure :why="why.upkeep">{{ change(upkeep) }}</ExplainedFigure>
        </td>
        <td class="figures">
          <span v-if="isRough" class="faded">about </span
          ><ExplainedFigure :why="why.other">{{ change(other) }}</ExplainedFigure>
        </td>
        <td class="figures">
          <span v-if="isRough" class="faded">about </span
          ><ExplainedFigure :why="why.after"><MoneyAmount :amount="after" /></ExplainedFigure>
        </td>
      </tr>
    </tbody>
    <tfoot v-if="quote.accounts.length > 1">
      <tr>
        <th scope="row">Total</th>
        <td class="figures">{{ change(quote.total.upkeep) }}</td>
        <td class="figures">{{ change(quote.total.other) }}</td>
        <td />
      </tr>
    </tfoot>
  </table>
  <p v-else class="faded">
    No chest pays or earns anything. A ship pays upkeep only if she is in service and has owners.
  </p>
  <ShowMore v-bind="moreChests" />
  <p v-for="{ id, name, other } in owners" :key="id" class="small faded">
    {{ name }} {{ other > 0 ? 'receives' : 'pays' }} {{ formatMoney(Math.abs(other)) }}.
  </p>
  <ShowMore v-bind="moreOwners" />
  <NoticeBox v-if="quote.promised > 0" tone="caution">
    Another <b><MoneyAmount :amount="quote.promised" /></b> of wages will be promised, because there is not enough
    money.
  </NoticeBox>
</template>

<style scoped>
tbody th {
  width: 100%;
  max-width: 0;
}

/* In view, however many ships there are. */
tfoot {
  position: sticky;
  bottom: calc(-1 * var(--space-4));
  background: var(--paper);
  box-shadow: 0 -1px var(--ink);
}
</style>

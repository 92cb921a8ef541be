<script setup lang="ts">
import { ref } from 'vue'
import { accountName, chestBalance } from '@shared/ledger/accounts'
import { formatMoney } from '@shared/money/money'
import type { Ship } from '@shared/ships/schema'
import { useCampaign } from '../stores/campaign'
import ChestChange from '../ui/ChestChange.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import MoneyAmount from '../ui/MoneyAmount.vue'
import MoneyField from '../ui/MoneyField.vue'

const { ship } = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const chest = chestBalance(campaign.books.balances, ship)
const amount = ref(chest > 0 ? formatMoney(chest) : '')
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    title="Pay out by shares"
    :description="`From ${ship.name}'s chest to her owners.`"
    action="Pay out"
    :command="amount.trim() ? { type: 'payout', ship: ship.id, amount } : null"
  >
    <MoneyField v-model="amount" label="Amount" />
    <template v-if="outcome">
      <table class="table">
        <tbody>
          <tr v-for="entry in outcome.change.ledger" :key="entry.id">
            <th scope="row">{{ accountName(campaign.state, entry.to!) }}</th>
            <td class="faded">{{ entry.memo }}</td>
            <td class="figures"><MoneyAmount :amount="entry.amount" /></td>
          </tr>
        </tbody>
      </table>
      <ChestChange :ship :outcome />
    </template>
  </CommandDialog>
</template>

<script setup lang="ts">
import { computed, reactive } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import { holdersWords } from '@shared/company/ownership/shares'
import { worthOfShares } from '@shared/company/ownership/worth'
import type { Ship } from '@shared/records/ships'
import { accountName } from '@shared/ships/ledger/accounts'
import ChangePreview from '../ledger/ChangePreview.vue'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import MoneyField from '../ui/MoneyField.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { asText, useSent } from '../ui/amending'

const { ship, from } = defineProps<{ ship: Ship; from: string }>()
const campaign = useCampaign()
const sellers = ship.holdings.map(({ ownerId }) => ({ value: ownerId, label: accountName(campaign.state, ownerId) }))
const sent = useSent<'shares.transfer'>()
const form = reactive({
  from: (sellers.find(({ value }) => value === from) ?? sellers[0])?.value ?? from,
  to: campaign.state.owners[asText(sent?.to)]?.name ?? asText(sent?.to),
  shares: (sent?.shares ?? 1) as number | null,
  price: asText(sent?.price),
})
const worth = computed(() => worthOfShares(campaign.state, campaign.whole.balances, ship, form.shares ?? 0))
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    title="Sell or give shares"
    description="The price goes from buyer to seller. With no price, they are a gift."
    :action="form.price.trim() ? 'Sell shares' : 'Give shares'"
    :command="
      form.to.trim() && form.shares
        ? {
            type: 'shares.transfer',
            ship: ship.id,
            ...form,
            shares: form.shares,
            price: form.price.trim() || undefined,
          }
        : null
    "
  >
    <div class="halves">
      <SelectField v-model="form.from" label="From" :options="sellers" />
      <TextField
        v-model="form.to"
        label="To"
        placeholder="An owner, or a new name"
        :suggestions="campaign.owners.map(({ name }) => name)"
      />
      <NumberField v-model="form.shares" label="Shares" :min="1" />
      <MoneyField v-model="form.price" label="Price" placeholder="A gift" :hint="`Worth ${formatMoney(worth)}.`" />
    </div>
    <ChangePreview :outcome />
    <NoticeBox v-if="outcome"
      >She will belong to {{ holdersWords(outcome.state, outcome.state.ships[ship.id]!.holdings) }}.</NoticeBox
    >
  </CommandDialog>
</template>

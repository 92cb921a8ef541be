<script setup lang="ts">
import { computed, onUnmounted, reactive } from 'vue'
import { useRouter } from 'vue-router'
import { formatMoney } from '@shared/basics/money/money'
import type { Command } from '@shared/campaign/commands'
import { listPrice } from '@shared/company/ownership/worth'
import type { Ship } from '@shared/records/ships'
import ChangePreview from '../ledger/ChangePreview.vue'
import { useCampaign } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import MoneyField from '../ui/MoneyField.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import TextField from '../ui/TextField.vue'
import { asText, useSent } from '../ui/amending'

const { ship, type } = defineProps<{ ship: Ship; type: 'ship.sell' | 'ship.lose' }>()
const campaign = useCampaign()
const router = useRouter()
const isSale = type === 'ship.sell'
const sent = useSent<'ship.sell'>()
const form = reactive({
  money: asText(sent?.price),
  words: asText(sent?.buyer),
  payDebts: sent?.payDebts ?? true,
  keep: sent?.keep ?? false,
  coinLost: false,
})

const command = computed((): Command | null => {
  const { money, words, coinLost, ...terms } = form
  const [amount, said] = [money.trim() || undefined, words.trim() || undefined]
  if (type === 'ship.lose') return { type, ship: ship.id, ...terms, salvage: amount, how: said, coinLost }
  return amount ? { type, ship: ship.id, ...terms, price: amount, buyer: said } : null
})

// When she leaves the campaign, her screen and this dialog close at once.
onUnmounted(() => !sent && campaign.whole?.state.ships[ship.id]?.archived && router.push(`/ledger?account=${ship.id}`))
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="isSale ? `Sell ${ship.name}` : `${ship.name} is lost`"
    description="Her owners share what is left in her chest, or pay its debt."
    :action="isSale ? 'Sell the ship' : 'Record the loss'"
    :width="540"
    :command
  >
    <div class="halves">
      <MoneyField
        v-model="form.money"
        :label="isSale ? 'Price' : 'Salvage or insurance'"
        :placeholder="isSale ? undefined : 'None'"
        :hint="isSale && listPrice(ship) ? `List price: ${formatMoney(listPrice(ship))}.` : undefined"
      />
      <TextField
        v-model="form.words"
        :label="isSale ? 'Buyer' : 'How she was lost'"
        :placeholder="isSale ? 'For the ownership history' : 'Sank in a storm'"
      />
    </div>
    <div class="stack tight">
      <CheckField v-if="!isSale" v-model="form.coinLost" label="The money in her chest was lost too" />
      <CheckField
        v-model="form.payDebts"
        label="Pay her loans and promises first"
        hint="Otherwise they pass to her owners."
      />
      <CheckField v-model="form.keep" label="Keep her in the campaign, with no owners" />
    </div>
    <ChangePreview :outcome />
    <NoticeBox v-if="outcome && isSale && ship.prisoners > 0">{{ outcome.change.log[0]!.summary }}</NoticeBox>
  </CommandDialog>
</template>

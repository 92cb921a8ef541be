<script setup lang="ts">
import { computed, reactive } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import { listPrice } from '@shared/company/ownership/worth'
import { goodsWorth } from '@shared/fights/aftermath/reckoning'
import type { Combatant } from '@shared/records/encounters'
import type { Ship } from '@shared/records/ships'
import { chestBalance } from '@shared/ships/ledger/accounts'
import ChangePreview from '../../ledger/ChangePreview.vue'
import { useCampaign } from '../../stores/campaign'
import CommandDialog from '../../ui/CommandDialog.vue'
import MoneyField from '../../ui/MoneyField.vue'
import NoticeBox from '../../ui/NoticeBox.vue'
import NumberField from '../../ui/NumberField.vue'
import { useFight } from '../use-fight'

const { one, ship } = defineProps<{ one: Combatant; ship: Ship }>()
const campaign = useCampaign()
const { addressed } = useFight()
const form = reactive({ price: '', crewCut: null as number | null })
const hint = `Her list price is ${formatMoney(listPrice(ship))}, and her cargo is worth ${formatMoney(goodsWorth(campaign.state, ship, campaign.rules))}.`
const description = `Her price and the ${formatMoney(chestBalance(campaign.whole.balances, ship))} in her chest are her captor's prize money. The crew's cut is paid first, then any promises. The owners split the rest by shares.`

const command = computed(() =>
  form.price.trim()
    ? addressed({ type: 'encounter.sell', who: one.id, price: form.price, crewCut: form.crewCut ?? undefined })
    : null,
)
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="`Sell ${ship.name} and split the money`"
    :description
    action="Sell and split"
    :width="560"
    :command
  >
    <div class="halves">
      <MoneyField v-model="form.price" label="Price, with her cargo" />
      <NumberField
        v-model="form.crewCut"
        label="Crew's cut, in percent"
        placeholder="As usual"
        fractions
        :min="0"
        :max="100"
      />
    </div>
    <p class="small faded">{{ hint }}</p>
    <ChangePreview :outcome />
    <NoticeBox v-if="outcome">{{ outcome.change.log[0]!.summary }}</NoticeBox>
  </CommandDialog>
</template>

<script setup lang="ts">
import { computed, reactive } from 'vue'
import { figure } from '@shared/basics/text/words'
import type { Command } from '@shared/campaign/commands'
import type { Lot } from '@shared/records/cargo'
import type { Ship } from '@shared/records/ships'
import { allItems, unitPriceWords } from '@shared/ships/cargo/catalogue'
import { portOf } from '@shared/ships/ports/ports'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import OverloadField from '../ui/OverloadField.vue'
import OtherShipField from '../ui/OtherShipField.vue'
import DealFields from './DealFields.vue'
import HoldBar from './HoldBar.vue'
import SaleOutcome from './SaleOutcome.vue'
import { asText, useSent } from '../ui/amending'

export type Unloading = 'sell' | 'move' | 'remove'

const { ship, lot, how } = defineProps<{ ship: Ship; lot: Lot; how: Unloading }>()
const { state, rules } = useCampaign()
const port = portOf(state, ship)
const item = allItems(state, rules).find(({ id }) => id === lot.itemId)
const [sale, move] = [useSent<'store.sell'>(), useSent<'store.move'>()]
const form = reactive({
  quantity: (sale?.quantity ?? lot.quantity) as number | null,
  price: asText(sale?.price),
  to: move?.to === ship.id ? undefined : move?.to,
  overrule: move?.overrule ?? false,
})

const VERBS = { sell: 'Sell', move: 'Move', remove: 'Use up or lose' }

const command = computed((): Command | null => {
  if (!form.quantity) return null
  const goods = { ship: ship.id, item: lot.itemId, quantity: form.quantity }
  if (how === 'sell') return { type: 'store.sell', ...goods, price: form.price.trim() || undefined }
  if (how === 'remove') return { type: 'store.remove', ...goods }
  return form.to ? { type: 'store.move', ...goods, to: form.to, overrule: form.overrule } : null
})
</script>

<template>
  <CommandDialog v-slot="{ outcome }" :title="`${VERBS[how]} ${lot.name}`" :action="VERBS[how]" :command>
    <DealFields
      v-model:quantity="form.quantity"
      v-model:price="form.price"
      :usual="how !== 'sell' ? undefined : port && item ? unitPriceWords(port, item) : 'Enter a price'"
      :hint="`${figure(lot.quantity)} aboard`"
    />
    <template v-if="how === 'move'">
      <OtherShipField v-model="form.to" :ship />
      <HoldBar v-if="outcome && form.to" :ship="outcome.state.ships[form.to]!" label="Load of that ship afterwards" />
      <OverloadField v-model="form.overrule" :command />
    </template>
    <SaleOutcome v-if="outcome && how === 'sell'" :ship :outcome />
  </CommandDialog>
</template>

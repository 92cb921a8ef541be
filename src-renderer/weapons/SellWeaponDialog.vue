<script setup lang="ts">
import { ref } from 'vue'
import type { Named } from '@shared/basics/lookup'
import type { Ship } from '@shared/records/ships'
import SaleOutcome from '../hold/SaleOutcome.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import MoneyField from '../ui/MoneyField.vue'
import { asText, useSent } from '../ui/amending'

defineProps<{ ship: Ship; weapon: Named }>()
const price = ref(asText(useSent<'weapon.sell'>()?.price))
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="`Sell ${weapon.name}`"
    action="Sell it"
    :command="{ type: 'weapon.sell', ship: ship.id, weapon: weapon.id, price: price.trim() || undefined }"
  >
    <MoneyField
      v-model="price"
      label="Price"
      placeholder="What the port offers"
      hint="A port pays less for a damaged weapon. To sell at sea, enter a price."
    />
    <SaleOutcome v-if="outcome" :ship :outcome />
  </CommandDialog>
</template>

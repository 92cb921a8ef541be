<script setup lang="ts">
import { ref } from 'vue'
import type { StatPart } from '@shared/papers/stat-block/model'
import type { Ship } from '@shared/records/ships'
import SaleOutcome from '../hold/SaleOutcome.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import MoneyField from '../ui/MoneyField.vue'

defineProps<{ ship: Ship; weapon: StatPart }>()
const price = ref('')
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
      hint="A port pays its own price, less the part of the HP that is gone. Name a price to sell at sea."
    />
    <SaleOutcome v-if="outcome" :ship :outcome />
  </CommandDialog>
</template>

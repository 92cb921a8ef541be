<script setup lang="ts">
import { ref } from 'vue'
import type { Ship } from '@shared/ships/schema'
import type { StatPart } from '@shared/stat-block/model'
import ChestChange from '../ui/ChestChange.vue'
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
    <template v-if="outcome">
      <p>{{ outcome.change.log[0]!.details.at(-1) }} The log will read: {{ outcome.change.log[0]!.summary }}</p>
      <ChestChange :ship :outcome />
    </template>
  </CommandDialog>
</template>

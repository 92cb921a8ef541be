<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { portOf } from '@shared/ports/ports'
import { roomFor } from '@shared/ships/cargo'
import type { Ship } from '@shared/ships/schema'
import { unitPriceWords, type ListedItem } from '@shared/stores/catalogue'
import { weight } from '@shared/text/measures'
import { figure } from '@shared/text/words'
import { useCampaign } from '../stores/campaign'
import ChestChange from '../ui/ChestChange.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import DealFields from '../ui/DealFields.vue'
import HoldBar from '../ui/HoldBar.vue'
import InsistField from '../ui/InsistField.vue'
import SourceField from '../ui/SourceField.vue'

const { ship, item } = defineProps<{ ship: Ship; item: ListedItem }>()
const port = portOf(useCampaign().state, ship)
const form = reactive({ quantity: 1 as number | null, price: '', free: !port, insist: false })
const room = roomFor(ship, item.lb)

const command = computed((): Command | null =>
  form.quantity
    ? {
        type: 'store.buy',
        ship: ship.id,
        item: item.id,
        ...form,
        quantity: form.quantity,
        price: form.price.trim() || undefined,
      }
    : null,
)
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="item.name"
    :description="item.text || undefined"
    :action="form.free ? 'Take aboard' : 'Buy'"
    :command
  >
    <DealFields
      v-model:quantity="form.quantity"
      v-model:price="form.price"
      :usual="form.free ? undefined : unitPriceWords(port, item)"
      :hint="`${weight(item.lb)} each${Number.isFinite(room) ? `; room for ${figure(room)}` : ''}`"
    />
    <SourceField v-model="form.free" :port />
    <template v-if="outcome">
      <HoldBar :ship="outcome.state.ships[ship.id]!" label="Her hold afterwards" />
      <ChestChange :ship :outcome />
    </template>
    <InsistField v-model="form.insist" :command />
  </CommandDialog>
</template>

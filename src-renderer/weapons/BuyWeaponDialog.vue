<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { FACINGS, type Facing } from '@shared/designs/schema'
import { formatMoney, scaled } from '@shared/money/money'
import { portOf } from '@shared/ports/ports'
import type { Ship } from '@shared/ships/schema'
import type { ListedWeapon } from '@shared/weapons/arms'
import { useCampaign } from '../stores/campaign'
import ChestChange from '../ui/ChestChange.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import DealFields from '../ui/DealFields.vue'
import HoldBar from '../ui/HoldBar.vue'
import InsistField from '../ui/InsistField.vue'
import { byWord } from '../ui/options'
import SegmentedField from '../ui/SegmentedField.vue'
import SourceField from '../ui/SourceField.vue'

const { ship, weapon } = defineProps<{ ship: Ship; weapon: ListedWeapon }>()
const port = portOf(useCampaign().state, ship)
const form = reactive({
  quantity: 1 as number | null,
  price: '',
  facing: 'all-round' as Facing,
  free: !port,
  insist: false,
})

const command = computed((): Command | null =>
  form.quantity
    ? {
        type: 'weapon.buy',
        ship: ship.id,
        weapon: weapon.id,
        ...form,
        quantity: form.quantity,
        price: form.price.trim() || undefined,
      }
    : null,
)
</script>

<template>
  <CommandDialog v-slot="{ outcome }" :title="weapon.name" :action="form.free ? 'Mount' : 'Buy and mount'" :command>
    <DealFields
      v-model:quantity="form.quantity"
      v-model:price="form.price"
      :usual="form.free ? undefined : formatMoney(scaled(weapon.price, port!.priceFactor))"
    />
    <SegmentedField v-model="form.facing" label="Facing" :options="byWord(FACINGS)" />
    <SourceField v-model="form.free" :port />
    <template v-if="outcome">
      <HoldBar :ship="outcome.state.ships[ship.id]!" label="Her hold afterwards" />
      <ChestChange :ship :outcome />
    </template>
    <InsistField v-model="form.insist" :command />
  </CommandDialog>
</template>

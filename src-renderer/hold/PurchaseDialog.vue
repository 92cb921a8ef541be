<script setup lang="ts">
import { computed, reactive } from 'vue'
import { weight } from '@shared/basics/text/measures'
import { figure } from '@shared/basics/text/words'
import type { Command } from '@shared/campaign/commands'
import type { Ship } from '@shared/records/ships'
import { roomFor } from '@shared/ships/cargo/load'
import { portOf } from '@shared/ships/ports/ports'
import { useCampaign } from '../stores/campaign'
import ChestChange from '../ui/ChestChange.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import OverloadField from '../ui/OverloadField.vue'
import SegmentedField from '../ui/SegmentedField.vue'
import DealFields from './DealFields.vue'
import HoldBar from './HoldBar.vue'
import { asText, useSent } from '../ui/amending'

export interface Deal {
  ship: string
  quantity: number
  price: string | undefined
  free: boolean
  overrule: boolean
}

const props = defineProps<{
  ship: Ship
  thing: { name: string; lb: number }
  description: string
  /** The port's price for one. */
  usual: string
  actions: { bought: string; free: string }
  command: (deal: Deal) => Command
}>()
const port = portOf(useCampaign().state, props.ship)
const room = roomFor(props.ship, props.thing.lb)
const sent = useSent<'store.buy' | 'weapon.buy'>()
const form = reactive({
  quantity: (sent?.quantity ?? 1) as number | null,
  price: asText(sent?.price),
  free: sent ? (sent.free ?? false) : !port,
  overrule: sent?.overrule ?? false,
})

const SOURCES = [
  { value: false, label: port ? 'Bought in port' : 'No market at sea', disabled: !port },
  { value: true, label: 'Found, given or already aboard' },
]

const order = computed(() => {
  const { quantity, price, free, overrule } = form
  return quantity
    ? props.command({ ship: props.ship.id, quantity, price: price.trim() || undefined, free, overrule })
    : null
})
</script>

<!-- Takes goods or guns aboard, bought or free. The slot holds what else must be chosen. -->
<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="thing.name"
    :description
    :action="form.free ? actions.free : actions.bought"
    :command="order"
  >
    <DealFields
      v-model:quantity="form.quantity"
      v-model:price="form.price"
      :usual="form.free ? undefined : usual"
      :hint="`${weight(thing.lb)} each${Number.isFinite(room) ? `; room for ${figure(room)}` : ''}`"
    />
    <slot />
    <SegmentedField v-model="form.free" label="How she gets it" :options="SOURCES" />
    <template v-if="outcome">
      <HoldBar :ship="outcome.state.ships[ship.id]!" label="Load afterwards" />
      <ChestChange :ship :outcome />
    </template>
    <OverloadField v-model="form.overrule" :command="order" />
  </CommandDialog>
</template>

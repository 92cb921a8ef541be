<script setup lang="ts">
import { ref } from 'vue'
import { capitalised } from '@shared/basics/text/words'
import type { CommandOf } from '@shared/campaign/commands'
import type { Ship } from '@shared/records/ships'
import { METHODS } from '@shared/shipyard/repairs/methods'
import ChestChange from '../ui/ChestChange.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import FigureChanges from '../ui/FigureChanges.vue'
import NumberField from '../ui/NumberField.vue'

const { order } = defineProps<{ ship: Ship; order: CommandOf<'repair'> }>()
const method = METHODS[order.method]
const times = ref<number | null>(1)
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="`${method.name}, in part`"
    action="Do it now"
    :command="times ? { ...order, times } : null"
  >
    <NumberField
      v-model="times"
      :label="`${capitalised(method.unit)}s, at most`"
      :min="1"
      hint="The work stops early if there is nothing left to mend."
    />
    <template v-if="outcome">
      <!-- The other methods roll for their HP, and a preview's dice are not the real ones. -->
      <FigureChanges v-if="order.method === 'dockyard'" :ship :after="outcome.state.ships[ship.id]!" />
      <ChestChange :ship :outcome />
    </template>
  </CommandDialog>
</template>

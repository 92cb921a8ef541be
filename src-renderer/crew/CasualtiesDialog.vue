<script setup lang="ts">
import { ref } from 'vue'
import type { Ship } from '@shared/records/ships'
import CommandDialog from '../ui/CommandDialog.vue'
import FigureChanges from '../ui/FigureChanges.vue'
import NumberField from '../ui/NumberField.vue'
import ShiftField from './ShiftField.vue'

defineProps<{ ship: Ship }>()
const count = ref<number | null>(null)
const shift = ref<number>()
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="`Casualties aboard ${ship.name}`"
    action="Remove sailors"
    :command="count ? { type: 'crew.casualties', ship: ship.id, count, shift } : null"
  >
    <NumberField v-model="count" label="Sailors lost" :min="1" :hint="`She has ${ship.crew.hands}.`" />
    <ShiftField v-model="shift" cause="casualties" />
    <FigureChanges v-if="outcome" :ship :after="outcome.state.ships[ship.id]!" />
  </CommandDialog>
</template>

<script setup lang="ts">
import { ref } from 'vue'
import type { Ship } from '@shared/records/ships'
import CommandDialog from '../ui/CommandDialog.vue'
import ZeroField from '../ui/ZeroField.vue'

const { ship } = defineProps<{ ship: Ship }>()
const hands = ref(ship.design.crew ?? 0)
const label = ship.service === 'carried' ? 'Sailors to take from the ship that carries her' : 'Sailors to hire'
</script>

<template>
  <CommandDialog
    :title="`Return ${ship.name} to service`"
    action="Return to service"
    :command="{ type: 'ship.commission', ship: ship.id, hands }"
  >
    <ZeroField v-model="hands" :label :min="0" />
  </CommandDialog>
</template>

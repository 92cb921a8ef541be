<script setup lang="ts">
import { ref } from 'vue'
import type { Ship } from '@shared/records/ships'
import CommandDialog from '../ui/CommandDialog.vue'
import ZeroField from '../ui/ZeroField.vue'

const { ship } = defineProps<{ ship: Ship }>()
const hands = ref(ship.design.crew ?? 0)
const label = ship.service === 'carried' ? 'Hands, from the ship that carries her' : 'Hands to sign on'
</script>

<template>
  <CommandDialog
    :title="`Put ${ship.name} in service`"
    action="Put her in service"
    :command="{ type: 'ship.commission', ship: ship.id, hands }"
  >
    <ZeroField v-model="hands" :label :min="0" />
  </CommandDialog>
</template>

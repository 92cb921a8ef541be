<script setup lang="ts">
import { ref } from 'vue'
import type { Ship } from '@shared/records/ships'
import CommandDialog from '../ui/CommandDialog.vue'
import NumberField from '../ui/NumberField.vue'

const { ship } = defineProps<{ ship: Ship }>()
const count = ref<number | null>(ship.prisoners)
</script>

<template>
  <CommandDialog
    title="Prisoners"
    description="Change the number when prisoners are ransomed, escape or are put ashore."
    action="Save"
    :command="{ type: 'prisoners.set', ship: ship.id, count: count ?? 0 }"
  >
    <NumberField v-model="count" :label="`Held aboard ${ship.name}`" placeholder="0" :min="0" />
  </CommandDialog>
</template>

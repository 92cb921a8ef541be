<script setup lang="ts">
import { reactive } from 'vue'
import type { Ship } from '@shared/records/ships'
import CommandDialog from '../ui/CommandDialog.vue'
import FigureChanges from '../ui/FigureChanges.vue'
import ZeroField from '../ui/ZeroField.vue'

const { ship } = defineProps<{ ship: Ship }>()
const { hands, passengers, rowingPassengers } = ship.crew
const form = reactive({ count: hands, passengers, rowingPassengers })
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="`Aboard ${ship.name}`"
    description="Sailors are the crew members who have no name. Do not count named people here."
    action="Save"
    :command="{ type: 'crew.set', ship: ship.id, ...form }"
  >
    <div class="fields">
      <ZeroField v-model="form.count" label="Sailors" :min="0" />
      <ZeroField v-model="form.passengers" label="Passengers" :min="0" />
      <ZeroField v-model="form.rowingPassengers" label="Passengers rowing" :min="0" />
    </div>
    <FigureChanges v-if="outcome" :ship :after="outcome.state.ships[ship.id]!" />
  </CommandDialog>
</template>

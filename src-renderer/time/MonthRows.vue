<script setup lang="ts">
import { ArrowDown, ArrowUp, Trash2 } from '@lucide/vue'
import type { Calendar } from '@shared/basics/calendar/calendar'
import ActionMenu, { type MenuItem } from '../ui/ActionMenu.vue'
import TextField from '../ui/TextField.vue'
import ZeroField from '../ui/ZeroField.vue'

const months = defineModel<Calendar['months']>({ required: true })

function move(place: number, to: number): void {
  months.value.splice(to, 0, ...months.value.splice(place, 1))
}

const menu = (place: number): MenuItem[] => [
  ...(place > 0 ? [{ label: 'Move up', icon: ArrowUp, run: () => move(place, place - 1) }] : []),
  ...(place < months.value.length - 1
    ? [{ label: 'Move down', icon: ArrowDown, run: () => move(place, place + 1) }]
    : []),
  { label: 'Delete', icon: Trash2, run: () => months.value.splice(place, 1) },
]
</script>

<template>
  <div class="months">
    <span v-for="heading in ['Name', 'Days', 'Leap days', 'Festival', '']" :key="heading" class="small faded">
      {{ heading }}
    </span>
    <template v-for="(month, place) in months" :key="place">
      <TextField v-model="month.name" :label="`Name of month ${place + 1}`" hide-label />
      <ZeroField v-model="month.days" :label="`Days in ${month.name}`" hide-label :min="0" />
      <ZeroField v-model="month.leapDays" :label="`Leap days in ${month.name}`" hide-label :min="0" />
      <input v-model="month.festival" type="checkbox" :aria-label="`${month.name} is a festival`" />
      <ActionMenu :label="`Move or delete ${month.name}`" :items="menu(place)" />
    </template>
  </div>
</template>

<style scoped>
.months {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 64px 64px auto auto;
  align-items: center;
  gap: var(--space-1) var(--space-2);
}

input {
  justify-self: center;
}
</style>

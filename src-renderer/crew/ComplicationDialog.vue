<script setup lang="ts">
import { reactive } from 'vue'
import type { Setback } from '@shared/records/managed'
import type { Ship } from '@shared/records/ships'
import CommandDialog from '../ui/CommandDialog.vue'
import NumberField from '../ui/NumberField.vue'
import type { Option } from '../ui/options'
import SegmentedField from '../ui/SegmentedField.vue'
import TextField from '../ui/TextField.vue'

const EFFECTS: Option<Setback>[] = [
  { value: 'no-profit', label: 'No profit' },
  { value: 'loss', label: 'A loss' },
  { value: 'away', label: 'She is away' },
  { value: 'none', label: 'No effect' },
]

defineProps<{ ship: Ship }>()
const form = reactive({ name: '', effect: 'no-profit' as Setback, months: null as number | null })
</script>

<template>
  <CommandDialog
    title="Add a complication"
    description="It replaces any complication that she has. No new one is rolled while it lasts."
    action="Add complication"
    :command="form.name.trim() ? { type: 'complication.set', ship: ship.id, ...form } : null"
  >
    <TextField v-model="form.name" label="What happened" placeholder="Quarantined at Port Ember" />
    <SegmentedField v-model="form.effect" label="Each month" :options="EFFECTS" />
    <NumberField v-model="form.months" label="Months" :min="1" placeholder="Until you end it" />
  </CommandDialog>
</template>

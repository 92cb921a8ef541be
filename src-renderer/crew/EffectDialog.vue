<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { Command } from '@shared/campaign/commands'
import type { Ship } from '@shared/records/ships'
import CheckField from '../ui/CheckField.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import NumberField from '../ui/NumberField.vue'
import SegmentedField from '../ui/SegmentedField.vue'
import TextField from '../ui/TextField.vue'
import ZeroField from '../ui/ZeroField.vue'

const ENDS = [
  { value: 'days', label: 'For some days' },
  { value: 'port', label: 'Until port' },
  { value: 'ended', label: 'Until I end it' },
] as const

const { ship } = defineProps<{ ship: Ship }>()
const form = reactive({
  name: '',
  quality: 0,
  disadvantage: false,
  ends: 'days' as (typeof ENDS)[number]['value'],
  days: 3 as number | null,
})

const command = computed((): Command | null => {
  const { ends, days, ...effect } = form
  if (!effect.name.trim() || !(effect.quality || effect.disadvantage)) return null
  const base = { type: 'effect.add', ship: ship.id, ...effect } as const
  if (ends !== 'days') return { ...base, until: ends }
  return days ? { ...base, days } : null
})
</script>

<template>
  <CommandDialog title="Add a timed effect" action="Add effect" :command>
    <div class="fields">
      <TextField v-model="form.name" label="Name" placeholder="Scurvy" />
      <ZeroField v-model="form.quality" label="Change in quality" />
    </div>
    <CheckField v-model="form.disadvantage" label="Disadvantage on checks that use quality" />
    <SegmentedField v-model="form.ends" label="It lasts" :options="ENDS" />
    <NumberField v-if="form.ends === 'days'" v-model="form.days" label="Days" :min="1" />
  </CommandDialog>
</template>

<script setup lang="ts">
import { ref } from 'vue'
import type { Voyage } from '@shared/records/voyages'
import CommandDialog from '../ui/CommandDialog.vue'
import NumberField from '../ui/NumberField.vue'
import SegmentedField from '../ui/SegmentedField.vue'
import { readyDice } from './helm'

const WAYS = [
  { value: 'skip', label: 'Skip them', does: 'Every check passes, and activities give nothing.' },
  { value: 'type', label: 'Type each die', does: 'You are asked for each roll in turn.' },
  { value: 'roll', label: 'Roll them', does: 'They are rolled for you.' },
] as const

const props = defineProps<{ voyage: Voyage; day: number }>()
const toDay = ref<number | null>(props.day)
const way = ref<(typeof WAYS)[number]['value']>('skip')
</script>

<template>
  <CommandDialog
    title="Sail the prepared days"
    description="This uses the totals that you typed for each day. It does not stop at pinned notes or encounters."
    action="Sail"
    :command="
      toDay === null
        ? null
        : { type: 'voyage.sail', voyage: voyage.id, toDay, skipChecks: way === 'skip', realDice: way === 'type' }
    "
    :width="500"
  >
    <NumberField v-model="toDay" label="The day that the players reached" :min="voyage.days + 1" />
    <SegmentedField
      v-model="way"
      label="Checks with no total"
      :options="WAYS"
      @update:model-value="$event === 'type' && readyDice()"
    />
    <p class="small faded">{{ WAYS.find(({ value }) => value === way)!.does }}</p>
  </CommandDialog>
</template>

<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { SIZES, type Size } from '@shared/records/designs'
import type { Ship } from '@shared/records/ships'
import { useCampaign } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { byNameOr, byWord } from '../ui/options'
import SegmentedField from '../ui/SegmentedField.vue'
import SelectField from '../ui/SelectField.vue'
import { BOTTOMS, type Bottom } from '@shared/records/encounters'

const { ship } = defineProps<{ ship: Ship }>()
const others = useCampaign().ships.filter(({ id }) => id !== ship.id)
const KINDS = [
  { value: 'crash', label: 'Crashes' },
  { value: 'ram', label: 'Rams' },
  { value: 'ground', label: 'Runs aground' },
] as const

const form = reactive({
  kind: 'crash' as (typeof KINDS)[number]['value'],
  target: null as string | null,
  size: 'Huge' as Size,
  velocity: null as number | null,
  bottom: 'sand' as Bottom,
  contested: false,
})

const command = computed((): Command | null => {
  const { kind, target, size, velocity, bottom, contested } = form
  if (kind === 'crash') return { type: 'ship.crash', ship: ship.id, ...(target ? { target } : { size }) }
  if (velocity === null) return null
  if (kind === 'ground') return { type: 'ship.ground', ship: ship.id, velocity, bottom }
  return target ? { type: 'ship.ram', ship: ship.id, target, velocity, contested } : null
})
</script>

<template>
  <CommandDialog
    :title="`Collision: ${ship.name}`"
    description="Use this for a collision outside an encounter."
    action="Roll the collision"
    :command
  >
    <SegmentedField v-model="form.kind" label="What happens" hide-label :options="KINDS" />
    <div class="halves">
      <SelectField v-if="form.kind === 'ground'" v-model="form.bottom" label="On" :options="byWord(BOTTOMS)" />
      <SelectField
        v-else
        v-model="form.target"
        label="Into"
        :options="byNameOr(form.kind === 'crash' ? 'An obstacle' : 'Choose a ship', others)"
      />
      <NumberField v-if="form.kind !== 'crash'" v-model="form.velocity" label="Speed at the moment, ft." :min="0" />
      <SelectField v-else-if="!form.target" v-model="form.size" label="Obstacle size" :options="byWord(SIZES)" />
    </div>
    <CheckField
      v-if="form.kind === 'ram'"
      v-model="form.contested"
      label="Roll against the other pilot instead of AC"
    />
  </CommandDialog>
</template>

<script setup lang="ts">
import { ref } from 'vue'
import type { Ship } from '@shared/records/ships'
import ChestChange from '../ui/ChestChange.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import MoneyField from '../ui/MoneyField.vue'
import { byWord } from '../ui/options'
import SegmentedField from '../ui/SegmentedField.vue'
import ShiftField from './ShiftField.vue'

const TREATS = ['gift', 'feast', 'shore-leave'] as const

defineProps<{ ship: Ship }>()
const treat = ref<(typeof TREATS)[number]>('feast')
const cost = ref('')
const shift = ref<number | undefined>(1)
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="`Reward the crew of ${ship.name}`"
    action="Give reward"
    :command="{ type: 'crew.treat', ship: ship.id, treat, cost: cost.trim() || 0, shift }"
  >
    <SegmentedField v-model="treat" label="Reward" hide-label :options="byWord(TREATS)" />
    <MoneyField v-model="cost" label="Cost, paid from the chest" placeholder="Nothing" />
    <ShiftField v-model="shift" :cause="treat" />
    <ChestChange v-if="outcome" :ship :outcome />
  </CommandDialog>
</template>

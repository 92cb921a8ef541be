<script setup lang="ts">
import type { PrintOptions } from '@shared/papers/print/options'
import CheckField from '../ui/CheckField.vue'
import SegmentedField from '../ui/SegmentedField.vue'
import { optionOf } from './print-options'
import { INKS, PAPERS } from './option-words'

const options = defineModel<PrintOptions>({ required: true })
const [paper, inkSaving, players] = [
  optionOf(options, 'paper'),
  optionOf(options, 'inkSaving'),
  optionOf(options, 'players'),
]
</script>

<template>
  <div class="row">
    <SegmentedField v-model="paper" label="Paper" hide-label :options="PAPERS" />
    <SegmentedField v-model="inkSaving" label="Ink" hide-label :options="INKS" />
    <slot />
    <span class="grow" />
    <slot name="secrets" />
    <CheckField
      v-model="players"
      label="Players' copy"
      title="Leaves out your secrets, and the stats of ships not yet revealed"
    />
  </div>
</template>

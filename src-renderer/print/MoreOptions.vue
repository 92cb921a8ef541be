<script setup lang="ts">
import { isDuplex, MOST_COPIES, MOST_OFFSET_MM, type PrintOptions } from '@shared/papers/print/options'
import type { Layout } from '@shared/papers/print/print-job'
import CheckField from '../ui/CheckField.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import GridOptions from './GridOptions.vue'
import { BACKS, TRIMS } from './option-words'
import { optionOf } from './print-options'

defineProps<{ layout: Layout }>()
const options = defineModel<PrintOptions>({ required: true })
const testPage = defineModel<boolean>('testPage', { required: true })

const [undamaged, drawings] = [optionOf(options, 'undamaged'), optionOf(options, 'drawings')]
const [copies, trim, backs] = [optionOf(options, 'copies'), optionOf(options, 'trim'), optionOf(options, 'backs')]
const [offsetX, offsetY] = [optionOf(options, 'offsetX'), optionOf(options, 'offsetY')]
</script>

<template>
  <div class="stack">
    <template v-if="layout.showsShips">
      <CheckField v-model="undamaged" label="Undamaged and fully crewed" />
      <CheckField v-model="drawings" label="Use drawings, not your pictures" />
    </template>
    <GridOptions v-if="layout.grid" v-model="options" :grid="layout.grid" />
    <NumberField v-model="copies" label="Copies" :min="1" :max="MOST_COPIES" />
    <template v-if="layout.cards">
      <SelectField v-model="trim" label="Cutting guides" :options="TRIMS" />
      <SelectField v-model="backs" label="Back of the cards" :options="BACKS" />
    </template>
    <template v-if="isDuplex(backs)">
      <div class="fields offsets">
        <NumberField v-model="offsetX" label="Right, mm" :min="-MOST_OFFSET_MM" :max="MOST_OFFSET_MM" fractions />
        <NumberField v-model="offsetY" label="Down, mm" :min="-MOST_OFFSET_MM" :max="MOST_OFFSET_MM" fractions />
      </div>
      <CheckField v-model="testPage" label="Test page" hint="Shows how far to move the backs." />
    </template>
  </div>
</template>

<style scoped>
.offsets {
  --field-width: 80px;
}
</style>

<script setup lang="ts">
import NumberField from './NumberField.vue'

defineProps<{ label: string; fractions?: boolean; min?: number }>()
const value = defineModel<number>({ required: true })
</script>

<!-- A number for which an empty field means 0. -->
<template>
  <NumberField
    :model-value="value || null"
    :label
    :fractions
    :min
    placeholder="0"
    keeps-zero
    @update:model-value="value = $event ?? 0"
  />
</template>

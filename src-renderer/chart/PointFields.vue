<script setup lang="ts">
import NumberField from '../ui/NumberField.vue'

const x = defineModel<number | null>('x', { required: true })
const y = defineModel<number | null>('y', { required: true })
</script>

<template>
  <div class="fields">
    <NumberField v-model="x" label="Miles from the west edge" fractions />
    <NumberField v-model="y" label="Miles from the north edge" fractions />
  </div>
</template>

<script setup lang="ts">
import { computed } from 'vue'
import { degreesOf, nearestPoint } from '@shared/basics/compass'
import SelectField from '../../ui/SelectField.vue'
import { POINTS } from '../../weather/points'

const props = defineProps<{ label: string; none: string }>()
const degrees = defineModel<number | null>({ required: true })
const start = degrees.value

/** The eight points, and what it is now if that lies between two of them. */
const options = computed(() => [
  ...(start === null
    ? [{ value: null, label: props.none }]
    : start % 45 === 0
      ? []
      : [{ value: start, label: `${start}°, ${nearestPoint(start)}` }]),
  ...POINTS.map(({ value, label }) => ({ value: degreesOf(value), label })),
])
</script>

<template>
  <SelectField v-model="degrees" :label :options />
</template>

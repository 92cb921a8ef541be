<script setup lang="ts">
import { computed } from 'vue'
import { capitalised } from '@shared/text/words'
import { COMPASS, COMPASS_WORDS, degreesOf, nearestPoint } from '@shared/weather/compass'
import SelectField from '../../ui/SelectField.vue'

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
  ...COMPASS.map((point) => ({ value: degreesOf(point), label: capitalised(COMPASS_WORDS[point]) })),
])
</script>

<template>
  <SelectField v-model="degrees" :label :options />
</template>

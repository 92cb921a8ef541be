<script setup lang="ts">
import type { Port } from '@shared/ports/schema'
import SegmentedField from './SegmentedField.vue'

defineProps<{ port: Port | null }>()
const free = defineModel<boolean>({ required: true })
</script>

<template>
  <SegmentedField
    v-model="free"
    label="How she comes by it"
    hide-label
    :options="[
      { value: false, label: port ? 'Bought in port' : 'No market at sea', disabled: !port },
      { value: true, label: 'Found, given or already aboard' },
    ]"
  />
</template>

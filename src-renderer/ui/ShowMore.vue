<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { figure } from '@shared/basics/text/words'
import AppButton from './AppButton.vue'

defineProps<{ left: number }>()
defineEmits<{ click: [] }>()
</script>

<template>
  <p v-if="left > 0">
    <AppButton kind="quiet" :icon="ChevronDown" @click="$emit('click')">Show more ({{ figure(left) }} left)</AppButton>
  </p>
</template>

<script setup lang="ts">
import { computed } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import { readMoney } from '@shared/basics/money/read-money'
import { attempt } from '@shared/basics/refusal'
import type { FieldProps } from './FormField.vue'
import TextField from './TextField.vue'

const { placeholder = '12 gp 5 sp', hint } = defineProps<FieldProps & { placeholder?: string; disabled?: boolean }>()
/** Money stays as it was typed; the command reads it. */
const text = defineModel<string>({ required: true })

const readsAs = computed(() => {
  const amount = attempt(() => formatMoney(readMoney(text.value)))
  return amount.ok && amount.value !== text.value.trim() ? `Reads as ${amount.value}` : hint
})
</script>

<template>
  <TextField v-model="text" :label :hide-label :hint="readsAs" :error :placeholder :disabled />
</template>

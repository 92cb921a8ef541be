<script setup lang="ts">
import { ref, watch } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { trySend } from '../stores/send'
import type { FieldProps } from './FormField.vue'
import TextField from './TextField.vue'

const props = defineProps<
  Omit<FieldProps, 'error'> & { saved: string; placeholder?: string; command: (typed: string) => Command }
>()
const typed = ref(props.saved)
const refusal = ref<string>()

async function commit(): Promise<void> {
  refusal.value =
    typed.value.trim() === props.saved ? undefined : (await trySend(props.command(typed.value.trim()))).refusal
  if (!refusal.value) typed.value = props.saved
}

watch(
  () => props.saved,
  (saved) => {
    typed.value = saved
    refusal.value = undefined
  },
)
</script>

<!-- One figure in a table, which goes into the campaign on Enter or on leaving the field. -->
<template>
  <TextField v-model="typed" :label :hide-label :hint :placeholder :error="refusal" @change="commit" />
</template>

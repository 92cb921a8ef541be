<script setup lang="ts">
import { computed } from 'vue'
import { readDate, type DateHints } from '@shared/basics/calendar/read-date'
import { formatFullDay } from '@shared/basics/calendar/week'
import { attempt } from '@shared/basics/refusal'
import { useCampaign } from '../stores/campaign'
import type { FieldProps } from './FormField.vue'
import TextField from './TextField.vue'

const props = defineProps<FieldProps & { placeholder?: string; lean?: DateHints['lean']; disabled?: boolean }>()
/** A date stays as it was typed; the command reads it. */
const text = defineModel<string>({ required: true })
const campaign = useCampaign()

const readsAs = computed(() => {
  const { calendar, day } = campaign.state
  const date = attempt(() => formatFullDay(calendar, readDate(calendar, day, text.value, { lean: props.lean })))
  return date.ok && date.value !== text.value.trim() ? `Reads as ${date.value}` : props.hint
})
</script>

<template>
  <TextField
    v-model="text"
    :label
    :hide-label
    :hint="readsAs"
    :error
    :placeholder="placeholder ?? campaign.today"
    :disabled
  />
</template>

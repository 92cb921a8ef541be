<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Calendar, Year } from '@shared/basics/calendar/calendar'
import { weekdayOf } from '@shared/basics/calendar/week'
import { useCampaign } from '../stores/campaign'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const RULES = [
  { value: 'unbroken', label: 'Runs through every day' },
  { value: 'skips-festivals', label: 'Skips festivals' },
  { value: 'restarts-monthly', label: 'Starts again each month' },
] as const

/** `shown` is the calendar as it would be saved. */
const { shown } = defineProps<{ shown: Calendar }>()
const weekdays = defineModel<string[]>('weekdays', { required: true })
const rule = defineModel<Year['weekRule']>('rule', { required: true })
/** Today's weekday, if the GM has chosen one. */
const chosen = defineModel<string | null>('today', { required: true })
const campaign = useCampaign()

const text = ref('')
const typedDays = computed(() =>
  text.value
    .split(',')
    .map((day) => day.trim())
    .filter(Boolean),
)
watch(
  weekdays,
  (days) => {
    if (days.join() !== typedDays.value.join()) text.value = days.join(', ')
    if (chosen.value !== null && !days.includes(chosen.value)) chosen.value = null
  },
  { immediate: true },
)

function type(typed: string): void {
  text.value = typed
  weekdays.value = typedDays.value
}

const today = computed(() => shown.weekdays[weekdayOf(shown, campaign.state.day) ?? -1])
</script>

<template>
  <TextField
    :model-value="text"
    label="Weekdays"
    placeholder="None. Type their names, with commas between."
    @update:model-value="type"
  />
  <div v-if="weekdays.length > 0" class="fields">
    <SelectField v-model="rule" label="The week" :options="RULES" @update:model-value="chosen = null" />
    <SelectField
      :model-value="chosen ?? today ?? null"
      label="Today's weekday"
      :options="weekdays.map((day) => ({ value: day, label: day }))"
      :disabled="rule === 'restarts-monthly' || today === undefined"
      @update:model-value="chosen = $event"
    />
  </div>
</template>

<script setup lang="ts">
import { computed, ref } from 'vue'
import { formatFullDay } from '@shared/basics/calendar/week'
import type { Command } from '@shared/campaign/commands'
import CommandDialog from '../ui/CommandDialog.vue'
import DateField from '../ui/DateField.vue'
import NoticeBox from '../ui/NoticeBox.vue'

const WORDS = {
  today: {
    title: 'Set the date',
    description: 'No upkeep is paid, no work is done and no dice are rolled. The Log and the ledger keep their dates.',
  },
  start: {
    title: 'Change the start date',
    description: 'Every date moves with it, so what was a week ago is still a week ago.',
  },
}

const props = defineProps<{ which: keyof typeof WORDS }>()
const date = ref('')
const command = computed((): Command | null => {
  if (!date.value.trim()) return null
  return props.which === 'today' ? { type: 'time.set', date: date.value } : { type: 'calendar.set', start: date.value }
})
</script>

<template>
  <CommandDialog v-slot="{ outcome }" v-bind="WORDS[which]" action="Save" :command>
    <DateField v-model="date" :label="which === 'today' ? 'Today is' : 'The campaign began on'" />
    <NoticeBox v-if="outcome">
      Today will be <b>{{ formatFullDay(outcome.state.calendar, outcome.state.day) }}</b>.
    </NoticeBox>
  </CommandDialog>
</template>

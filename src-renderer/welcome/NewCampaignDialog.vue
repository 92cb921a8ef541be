<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { formatDay } from '@shared/basics/calendar/calendar'
import { KNOWN_CALENDARS } from '@shared/basics/calendar/known-calendars'
import { readDate } from '@shared/basics/calendar/read-date'
import { attempt } from '@shared/basics/refusal'
import { useCampaignFile } from '../stores/campaign-file'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import SegmentedField from '../ui/SegmentedField.vue'
import TextField from '../ui/TextField.vue'

const CALENDARS = [
  { value: 'harptos', label: 'Harptos' },
  { value: 'gregorian', label: 'Gregorian' },
  { value: 'own', label: 'Your own' },
] as const

const emit = defineEmits<{ close: [] }>()
const files = useCampaignFile()
const router = useRouter()
const name = ref('')
const calendar = ref<(typeof CALENDARS)[number]['value']>('harptos')
const typed = ref('')
const hasTried = ref(false)

const known = computed(() => (calendar.value === 'own' ? null : KNOWN_CALENDARS[calendar.value]))
const start = computed(() => {
  const year = known.value
  return year && attempt(() => formatDay(year, readDate(year, 0, typed.value.trim() || 'today', { anyYear: true })))
})

async function create(): Promise<void> {
  const [chosen, first] = [calendar.value, start.value]
  const isUsual = chosen === 'harptos' && !typed.value.trim()
  hasTried.value = true
  if (!name.value.trim() || first?.ok === false || !(await files.create(name.value))) return
  emit('close')
  if (!first) await router.push('/campaign/calendar')
  else if (!isUsual) await send({ type: 'calendar.set', calendar: chosen, start: first.value })
}
</script>

<template>
  <AppDialog
    title="Start a campaign"
    description="It lives in one file, which is saved as you go."
    @close="emit('close')"
    @submit="create"
  >
    <TextField v-model="name" label="Name" placeholder="The Shattered Isles" />
    <SegmentedField v-model="calendar" label="Calendar" :options="CALENDARS" />
    <TextField
      v-if="known"
      v-model="typed"
      label="It begins on"
      :placeholder="formatDay(known, 0)"
      :hint="typed.trim() && start?.ok ? `Reads as ${start.value}` : 'You can change both later.'"
      :error="hasTried && start?.ok === false ? start.message : undefined"
    />
    <p v-else class="small faded">The campaign opens at its calendar, for you to name the months and set the date.</p>
    <template #actions>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton kind="primary" type="submit" :disabled="!name.trim()">Choose where to keep it…</AppButton>
    </template>
  </AppDialog>
</template>

<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { formatDay } from '@shared/basics/calendar/calendar'
import { KNOWN_CALENDARS, type KnownCalendar } from '@shared/basics/calendar/known-calendars'
import { readDate } from '@shared/basics/calendar/read-date'
import { formatFullDay } from '@shared/basics/calendar/week'
import { attempt } from '@shared/basics/refusal'
import { isSame } from '@shared/basics/same'
import { useCampaignFile } from '../stores/campaign-file'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import type { Option } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import RulesQuestion, { type RulesAnswer } from './RulesQuestion.vue'

const CALENDARS: Option<KnownCalendar | 'own' | 'file'>[] = [
  ...Object.entries(KNOWN_CALENDARS).map(([value, { name }]) => ({
    value: value as KnownCalendar,
    label: value === 'harptos' ? `${name} (Forgotten Realms)` : name,
  })),
  { value: 'own', label: 'Your own' },
  { value: 'file', label: 'From a Fantasy-Calendar or Simple Calendar file' },
]

const emit = defineEmits<{ close: [] }>()
const files = useCampaignFile()
const router = useRouter()
const name = ref('')
const calendar = ref<(typeof CALENDARS)[number]['value']>('harptos')
const typed = ref('')
const USUAL_RULES: RulesAnswer = { book: 'ships-and-sea', extras: true, gunpowder: true }
const rules = ref({ ...USUAL_RULES })
const hasTried = ref(false)

const known = computed(() =>
  calendar.value === 'own' || calendar.value === 'file' ? null : KNOWN_CALENDARS[calendar.value],
)
const start = computed(() => {
  const year = known.value
  return year && attempt(() => formatFullDay(year, readDate(year, 0, typed.value.trim() || 'today', { anyYear: true })))
})

async function create(): Promise<void> {
  const [chosen, first, answer] = [calendar.value, start.value, { ...rules.value }]
  const isUsual = chosen === 'harptos' && !typed.value.trim()
  hasTried.value = true
  if (!name.value.trim() || first?.ok === false || !(await files.create(name.value))) return
  emit('close')
  if (!isSame(answer, USUAL_RULES)) await send({ type: 'rulebook.choose', ...answer })
  if (!first) await router.push(chosen === 'own' ? '/campaign/calendar' : '/campaign/import-calendar')
  else if (!isUsual) await send({ type: 'calendar.set', calendar: chosen, start: first.value })
}
</script>

<template>
  <AppDialog
    title="Start a campaign"
    description="A campaign is one file. It is saved as you work."
    :width="780"
    @close="emit('close')"
    @submit="create"
  >
    <div class="halves">
      <div class="stack">
        <TextField v-model="name" label="Name" placeholder="The Shattered Isles" />
        <SelectField v-model="calendar" label="Calendar" :options="CALENDARS" />
        <TextField
          v-if="known"
          v-model="typed"
          label="Start date"
          :placeholder="formatDay(known, 0)"
          :hint="typed.trim() && start?.ok ? `Reads as ${start.value}` : 'You can change both later.'"
          :error="hasTried && start?.ok === false ? start.message : undefined"
        />
        <p v-else class="small faded">
          Next, you {{ calendar === 'own' ? 'name the months and set the date' : 'choose the file' }}.
        </p>
      </div>
      <RulesQuestion v-model="rules" />
    </div>
    <template #actions>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton kind="primary" type="submit" :disabled="!name.trim()">Choose where to save it…</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
  gap: var(--space-5);
}
</style>

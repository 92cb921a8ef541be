<script setup lang="ts">
import { CalendarDays, FolderOpen } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { formatFullDay } from '@shared/basics/calendar/week'
import { calendarFacts, todayFor } from '@shared/papers/interchange/calendars/calendar-review'
import { useImportFile } from '../interchange/import-file'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import PanelCard from '../ui/PanelCard.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { useCalendarForm } from './calendar-form'
import DatesNotice from './DatesNotice.vue'

const campaign = useCampaign()
const router = useRouter()
const { file, refusal: unread, isReading, choose } = useImportFile('calendar')

const picked = ref(0)
const name = ref('')
const today = ref('')
const found = computed(() => file.value?.calendars[picked.value])
const choices = computed(() => file.value?.calendars.map(({ year }, value) => ({ value, label: year.name })) ?? [])
watch(file, () => (picked.value = 0))
watch(found, (one) => {
  name.value = one?.year.name ?? ''
  today.value = (one && todayFor(campaign.whole, one)) ?? ''
})

const { outcome, refusal, canSubmit, submit, changeDates, asksAboutDates } = useCalendarForm(() => {
  if (!found.value) return null
  const calendar = { ...found.value.year, name: name.value.trim() || found.value.year.name }
  return { type: 'calendar.set', calendar, today: today.value.trim() || undefined }
})
const willBe = computed(
  () => outcome.value && `Today will be ${formatFullDay(outcome.value.state.calendar, campaign.state.day)}.`,
)

async function use(): Promise<void> {
  if (await submit()) await router.push('/campaign/calendar')
}
</script>

<template>
  <ScreenFrame title="Import a calendar" :subtitle="file && found ? `${file.name} · from ${found.format}` : undefined">
    <template v-if="found" #actions>
      <AppButton :icon="FolderOpen" :disabled="isReading" @click="choose">Another file</AppButton>
      <AppButton kind="primary" type="submit" form="calendar-import" :disabled="!canSubmit"
        >Use this calendar</AppButton
      >
    </template>
    <NoticeBox v-if="unread" tone="harm">{{ unread }}</NoticeBox>
    <div v-if="found" class="split">
      <div class="stack loose">
        <PanelCard title="In this campaign">
          <form id="calendar-import" class="stack" @submit.prevent="use">
            <SelectField v-if="choices.length > 1" v-model="picked" label="Calendar in the file" :options="choices" />
            <TextField v-model="name" label="Name" />
            <TextField
              v-model="today"
              label="Today, in this calendar"
              placeholder="Keep the campaign's date"
              :hint="willBe"
            />
            <DatesNotice v-model="changeDates" :outcome :refusal :asks="asksAboutDates" />
          </form>
        </PanelCard>
        <PanelCard title="Not imported">
          <ul v-if="found.notKept.length > 0" class="stack tight">
            <li v-for="(note, place) in found.notKept" :key="place">{{ note }}</li>
          </ul>
          <p v-else class="faded">Nothing is left out.</p>
        </PanelCard>
      </div>
      <PanelCard title="What was read" hint="You can edit all of it afterwards, on the Calendar page.">
        <dl class="read">
          <template v-for="[label, text] in calendarFacts(found)" :key="label">
            <dt class="faded">{{ label }}</dt>
            <dd>{{ text }}</dd>
          </template>
        </dl>
      </PanelCard>
    </div>
    <EmptyState
      v-else
      :icon="CalendarDays"
      :title="isReading ? 'Reading…' : 'Drop a calendar file'"
      text="Export it from Fantasy-Calendar, or from Simple Calendar in Foundry. You see what was read before anything changes."
    >
      <AppButton kind="primary" :icon="FolderOpen" :disabled="isReading" @click="choose">Choose a file</AppButton>
    </EmptyState>
  </ScreenFrame>
</template>

<style scoped>
.read {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-2) var(--space-4);
  overflow-wrap: anywhere;
}
</style>

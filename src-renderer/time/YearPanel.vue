<script setup lang="ts">
import { FileInput, Plus } from '@lucide/vue'
import { computed, watch } from 'vue'
import {
  formatDay,
  MOST_MOONS,
  yearLength,
  yearOf,
  type Calendar,
  type Month,
  type Year,
} from '@shared/basics/calendar/calendar'
import { KNOWN_CALENDARS, PLAIN_YEAR } from '@shared/basics/calendar/known-calendars'
import { freeName } from '@shared/basics/lookup'
import { counted } from '@shared/basics/text/words'
import { isEditOf } from '@shared/time/calendar/keep-dates'
import { useCampaign } from '../stores/campaign'
import { useDraft } from '../stores/drafts'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import NumberField from '../ui/NumberField.vue'
import PanelCard from '../ui/PanelCard.vue'
import TextField from '../ui/TextField.vue'
import { useCalendarForm } from './calendar-form'
import DatesNotice from './DatesNotice.vue'
import MonthRows from './MonthRows.vue'
import MoonRows from './MoonRows.vue'
import WeekFields from './WeekFields.vue'

const campaign = useCampaign()
const copyOf = (calendar: Calendar): Year => structuredClone(yearOf(calendar))
const saved = computed(() => JSON.stringify(yearOf(campaign.state.calendar)))
const { form, clear } = useDraft('calendar', () => ({
  year: copyOf(campaign.state.calendar),
  today: '',
  weekday: null as string | null,
  ages: [] as (number | null)[],
  from: saved.value,
}))
// A draft is good only for the calendar that it began from, which an undo may have changed.
watch(saved, () => form.value.from !== saved.value && clear(), { immediate: true })

const isChanged = computed(() => {
  const { year, weekday, ages } = form.value
  return JSON.stringify(year) !== saved.value || weekday !== null || ages.some((age) => age != null)
})
const { outcome, refusal, canSubmit, submit, changeDates, asksAboutDates } = useCalendarForm(() => {
  const { year, today, weekday, ages } = form.value
  if (!isChanged.value) return null
  return {
    type: 'calendar.set',
    calendar: year,
    today: today.trim() || undefined,
    weekday: weekday ?? undefined,
    moonAges: Object.fromEntries(
      year.moons.flatMap(({ name }, place) => (ages[place] == null ? [] : [[name, ages[place]]])),
    ),
  }
})
const shown = computed(() => (outcome.value?.state ?? campaign.state).calendar)

async function save(): Promise<void> {
  if (await submit()) clear()
}

const length = computed(() => {
  const { days, leapDays } = yearLength(form.value.year)
  const leaps = form.value.year.leapEvery !== null && leapDays > 0
  return `${counted(days, 'day')}${leaps ? `, and ${leapDays} more in a leap year` : ''}.`
})

const blankMonth = (name: string): Month => ({ name, days: 30, leapDays: 0, festival: false })
const newName = (things: { name: string }[], noun: string): string =>
  freeName(
    things.map(({ name }) => ({ id: name, name })),
    `New ${noun}`,
  )

function addMonth(noun: string, more: Partial<Month> = {}): void {
  const { months } = form.value.year
  months.push({ ...blankMonth(newName(months, noun)), ...more })
}

function addMoon(): void {
  const { moons } = form.value.year
  moons.push({ name: newName(moons, 'moon'), cycle: 30, shift: 0 })
}

function startFrom(calendar: Calendar): void {
  const hasOwnYear = calendar.era && !isEditOf(campaign.state.calendar, calendar)
  clear()
  form.value.year = copyOf(calendar)
  form.value.today = hasOwnYear ? formatDay(calendar, 0) : ''
}

const blank = { ...PLAIN_YEAR, name: 'Our own', months: [blankMonth('First')], start: { year: 1, month: 1, day: 1 } }
const starts = [
  ...Object.values(KNOWN_CALENDARS).map((known) => ({ label: known.name, run: () => startFrom(known) })),
  { label: 'A blank year', run: () => startFrom(blank) },
]
</script>

<template>
  <PanelCard title="The year" :hint="length">
    <template #actions>
      <AppButton :icon="FileInput" to="/campaign/import-calendar">Import…</AppButton>
      <ActionMenu label="Start from another calendar" :items="starts"><AppButton>Start from…</AppButton></ActionMenu>
    </template>
    <form class="stack" @submit.prevent="save">
      <div v-if="isChanged" class="save stack">
        <DatesNotice v-model="changeDates" :outcome :refusal :asks="asksAboutDates" />
        <div class="row">
          <TextField
            v-model="form.today"
            class="grow"
            label="Today, in this calendar"
            :placeholder="outcome ? formatDay(outcome.state.calendar, outcome.state.day) : ''"
          />
          <AppButton @click="clear">Cancel</AppButton>
          <AppButton kind="primary" type="submit" :disabled="!canSubmit">Use this calendar</AppButton>
        </div>
      </div>
      <div class="fields">
        <TextField v-model="form.year.name" label="Calendar" />
        <TextField v-model="form.year.era" label="Era, after the year" placeholder="None" />
      </div>
      <p class="eyebrow">Week and moons</p>
      <WeekFields
        v-model:weekdays="form.year.weekdays"
        v-model:rule="form.year.weekRule"
        v-model:today="form.weekday"
        :shown
      />
      <MoonRows v-model="form.year.moons" v-model:ages="form.ages" :shown />
      <div class="row">
        <AppButton :icon="Plus" :disabled="form.year.moons.length >= MOST_MOONS" @click="addMoon">Add moon</AppButton>
      </div>
      <p class="eyebrow">Months and leap years</p>
      <div class="fields">
        <NumberField
          v-model="form.year.leapEvery"
          label="Years between leap years"
          placeholder="No leap years"
          :min="1"
        />
        <NumberField
          v-model="form.year.firstLeapYear"
          label="First leap year"
          placeholder="Not set"
          :disabled="form.year.leapEvery === null && form.year.firstLeapYear === null"
        />
      </div>
      <CheckField v-model="form.year.skipsCenturies" label="A century year is a leap year only if it divides by 400" />
      <MonthRows v-model="form.year.months" />
      <div class="row">
        <AppButton :icon="Plus" @click="addMonth('month')">Add month</AppButton>
        <AppButton :icon="Plus" @click="addMonth('festival', { days: 1, festival: true })">Add festival</AppButton>
      </div>
    </form>
  </PanelCard>
</template>

<style scoped>
/* In reach, however many months there are. */
.save {
  position: sticky;
  z-index: 1;
  top: calc(-1 * var(--space-4));
  padding-block: var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--rule);
  background: var(--paper);
}

.save .row {
  align-items: end;
}
</style>

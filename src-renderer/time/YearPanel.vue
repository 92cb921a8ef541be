<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, watch } from 'vue'
import { formatDay, yearLength, type Calendar } from '@shared/basics/calendar/calendar'
import { KNOWN_CALENDARS } from '@shared/basics/calendar/known-calendars'
import { freeName } from '@shared/basics/lookup'
import { counted } from '@shared/basics/text/words'
import type { Command } from '@shared/campaign/commands'
import { useCampaign } from '../stores/campaign'
import { useDraft } from '../stores/drafts'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import { useCommandForm } from '../ui/command-form'
import NoticeBox from '../ui/NoticeBox.vue'
import NumberField from '../ui/NumberField.vue'
import PanelCard from '../ui/PanelCard.vue'
import TextField from '../ui/TextField.vue'
import MonthRows from './MonthRows.vue'

type Year = Omit<Calendar, 'start'>

const campaign = useCampaign()
const yearOf = ({ name, months, leapEvery, skipsCenturies }: Calendar): Year =>
  structuredClone({ name, months, leapEvery, skipsCenturies })
const saved = computed(() => JSON.stringify(yearOf(campaign.state.calendar)))
const { form, clear } = useDraft('calendar', () => ({
  year: yearOf(campaign.state.calendar),
  today: '',
  from: saved.value,
}))
// A draft is good only for the calendar that it began from, which an undo may have changed.
watch(saved, () => form.value.from !== saved.value && clear(), { immediate: true })

const isChanged = computed(() => JSON.stringify(form.value.year) !== saved.value)
const { outcome, refusal, canSubmit, submit } = useCommandForm((): Command | null => {
  const { year, today } = form.value
  return isChanged.value ? { type: 'calendar.set', calendar: year, ...(today.trim() && { today }) } : null
})

const length = computed(() => {
  const { days, leapDays } = yearLength(form.value.year)
  const leaps = form.value.year.leapEvery !== null && leapDays > 0
  return `${counted(days, 'day')}${leaps ? `, and ${leapDays} more in a leap year` : ''}.`
})

const blankMonth = (name: string): Year['months'][number] => ({ name, days: 30, leapDays: 0, festival: false })
const own = (): Year => ({ name: 'Our own', months: [blankMonth('First')], leapEvery: null, skipsCenturies: false })

function add(noun: string, more: Partial<Year['months'][number]> = {}): void {
  const { months } = form.value.year
  months.push({
    ...blankMonth(
      freeName(
        months.map(({ name }) => ({ id: name, name })),
        `New ${noun}`,
      ),
    ),
    ...more,
  })
}

const starts = [
  ...Object.values(KNOWN_CALENDARS).map((known) => ({
    label: known.name,
    run: () => (form.value.year = yearOf(known)),
  })),
  { label: 'A blank year', run: () => (form.value.year = own()) },
]
</script>

<template>
  <PanelCard title="The year" :hint="length">
    <template #actions>
      <ActionMenu label="Start from another calendar" :items="starts"><AppButton>Start from…</AppButton></ActionMenu>
    </template>
    <form class="stack" @submit.prevent="submit">
      <div v-if="isChanged" class="save stack">
        <NoticeBox v-if="refusal" tone="harm">{{ refusal }}</NoticeBox>
        <div class="row">
          <TextField
            v-model="form.today"
            class="grow"
            label="Today, by this calendar"
            :placeholder="outcome ? formatDay(outcome.state.calendar, outcome.state.day) : ''"
          />
          <AppButton @click="clear">Cancel</AppButton>
          <AppButton kind="primary" type="submit" :disabled="!canSubmit">Use this calendar</AppButton>
        </div>
      </div>
      <div class="fields">
        <TextField v-model="form.year.name" label="Calendar" />
        <NumberField v-model="form.year.leapEvery" label="Years to a leap year" placeholder="No leap years" :min="1" />
      </div>
      <CheckField v-model="form.year.skipsCenturies" label="A century year leaps only if it divides by 400" />
      <MonthRows v-model="form.year.months" />
      <div class="row">
        <AppButton :icon="Plus" @click="add('month')">Month</AppButton>
        <AppButton :icon="Plus" @click="add('festival', { days: 1, festival: true })"> Festival </AppButton>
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

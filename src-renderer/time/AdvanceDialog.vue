<script setup lang="ts">
import { Hourglass } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import { formatDay } from '@shared/basics/calendar/calendar'
import { LIMITS } from '@shared/basics/limits'
import { counted } from '@shared/basics/text/words'
import type { CommandOf } from '@shared/campaign/commands'
import type { Digest } from '@shared/records/digest'
import { allOpenPlay } from '@shared/sea/doing/busy'
import OpenPlayNotice from '../encounters/OpenPlayNotice.vue'
import { useCampaign } from '../stores/campaign'
import { askDicePreference, preference } from '../stores/preferences'
import { trySend } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import DateField from '../ui/DateField.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import NumberField from '../ui/NumberField.vue'
import SegmentedField from '../ui/SegmentedField.vue'
import AdvanceCost from './AdvanceCost.vue'
import DigestDialog from './DigestDialog.vue'
import DueList from './DueList.vue'
import { useAdvanceQuote } from './use-advance-quote'

const WAYS = [
  { value: 'days', label: 'By days' },
  { value: 'date', label: 'To a date' },
  { value: 'next', label: 'To the next thing due' },
] as const
const SPANS = [
  { value: 1, label: 'A day' },
  { value: 7, label: 'A week' },
  { value: 10, label: 'A tenday' },
  { value: 21, label: '3 weeks' },
  { value: 28, label: '4 weeks' },
]

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const way = ref<(typeof WAYS)[number]['value']>('days')
const lastDays = preference('advance-days', 7)
const days = ref<number | null>(lastDays.value)
const date = ref('')
const realDice = ref(false)
const isSending = ref(false)
const sentRefusal = ref<string>()
const digest = shallowRef<Digest>()

const span = computed((): Omit<CommandOf<'time.advance'>, 'type'> | null => {
  if (way.value === 'next') return { until: 'next' }
  if (way.value === 'date') return date.value.trim() ? { to: date.value } : null
  return days.value === null ? null : { days: days.value }
})

// Held still once it is sent, or the days would be run again from the new date.
const { trial, isStale } = useAdvanceQuote(
  () => span.value,
  () => isSending.value || digest.value !== undefined,
)
const quote = computed(() => (trial.value?.ok ? trial.value.value : undefined))
const refusal = computed(() => (!isStale.value && trial.value?.ok === false ? trial.value.message : sentRefusal.value))
const isHeldUp = computed(() => allOpenPlay(campaign.state).length > 0)
const canAdvance = computed(() => !isSending.value && Boolean(isStale.value ? span.value : quote.value))
watch(span, () => (sentRefusal.value = undefined))

async function advance(): Promise<void> {
  if (!canAdvance.value) return
  isSending.value = true
  if (realDice.value) askDicePreference().value = true
  const { change, refusal } = await trySend({ type: 'time.advance', ...span.value, realDice: realDice.value })
  if (change && way.value === 'days') lastDays.value = days.value!
  digest.value = change?.log[0]!.papers!.digest
  sentRefusal.value = refusal
  isSending.value = false
}
</script>

<template>
  <DigestDialog v-if="digest" :digest @close="emit('close')" />
  <AppDialog
    v-else
    title="Advance time"
    :description="`Today is ${campaign.today}.`"
    :width="660"
    @close="emit('close')"
    @submit="advance"
  >
    <SegmentedField v-model="way" label="How far" hide-label :options="WAYS" />
    <div v-if="way === 'days'" class="days">
      <NumberField v-model="days" label="Days" :min="1" :max="LIMITS.daysInAdvance" />
      <SegmentedField v-model="days" label="Or choose" :options="SPANS" />
    </div>
    <DateField v-if="way === 'date'" v-model="date" label="Date" lean="future" />
    <OpenPlayNotice v-if="isHeldUp" @go="emit('close')" />
    <NoticeBox v-else-if="refusal" tone="harm">{{ refusal }}</NoticeBox>
    <div v-if="quote" class="stack" :aria-busy="isStale">
      <h3>{{ counted(quote.days, 'day') }}, to {{ formatDay(campaign.state.calendar, quote.lastDay) }}</h3>
      <p v-if="way === 'next'" class="small faded">
        Time stops when something happens. The dice may change which day that is.
      </p>
      <AdvanceCost :quote />
      <DueList title="Due in these days" :through="quote.lastDay" />
    </div>
    <p v-else-if="isStale" class="faded" aria-busy="true">Working out the cost…</p>
    <template #actions>
      <CheckField v-model="realDice" class="grow" label="With real dice" />
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton kind="primary" type="submit" :icon="Hourglass" :disabled="!canAdvance">Advance</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.days {
  display: grid;
  grid-template-columns: 110px minmax(0, 1fr);
  align-items: start;
  gap: var(--space-3);
}

div[aria-busy='true'] {
  opacity: 0.5;
  transition: opacity 0s 150ms;
}

h3 {
  margin-top: var(--space-2);
}
</style>

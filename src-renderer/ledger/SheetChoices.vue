<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { folded } from '@shared/basics/text/words'
import { hasEnds } from '@shared/papers/interchange/csv/columns'
import { byName, byNameOr, type Option } from '../ui/options'
import PanelCard from '../ui/PanelCard.vue'
import SelectField from '../ui/SelectField.vue'
import { useHolders } from './holders'
import type { SheetImport } from './sheet-import'
import SheetColumns from './SheetColumns.vue'
import SheetQuestions from './SheetQuestions.vue'

const MOST_NAMES = 20

const props = defineProps<{ matching: SheetImport }>()
const { sheet, columns, spelling, accountId, meanings, strangers, questions, fault } = props.matching
const holders = useHolders()

// In a short window, the next question may be below those that have been answered.
const pane = useTemplateRef('pane')
watch(fault, () => pane.value?.querySelector('.unanswered')?.scrollIntoView({ block: 'nearest' }), { flush: 'post' })

const UNSAID = { value: undefined, label: 'As the sheet shows' }
const marks = [
  UNSAID,
  { value: 'point', label: 'A point: 1,500.25' },
  { value: 'comma', label: 'A comma: 1.500,25' },
] as const
const orders = [
  UNSAID,
  { value: 'day-first', label: 'Day first' },
  { value: 'month-first', label: 'Month first' },
] as const
const calendars = [
  UNSAID,
  { value: 'campaign', label: 'The campaign' },
  { value: 'real', label: 'The real world' },
] as const
const KINDS = [
  { value: undefined, label: 'Choose one', disabled: true },
  { value: 'owner', label: 'A new owner' },
  { value: 'outside', label: 'Someone else' },
]
const whoElse = computed((): Option<string | undefined>[] => [...KINDS, ...byName(holders.value)])
</script>

<template>
  <div ref="pane" class="stack pane">
    <PanelCard v-if="!hasEnds(columns)" title="Whose sheet">
      <SelectField
        v-model="accountId"
        label="Whose money it is"
        hide-label
        :options="byNameOr('Choose a ship or owner…', holders)"
      />
    </PanelCard>
    <SheetQuestions v-if="questions" :questions :matching />
    <PanelCard v-if="strangers.length > 0" title="Who is this?" hint="No ship or owner has these names.">
      <SelectField
        v-if="strangers.length > 2"
        label="All other names"
        :model-value="meanings.get('')"
        :options="KINDS"
        @update:model-value="meanings.set('', $event!)"
      />
      <SelectField
        v-for="name in strangers.slice(0, MOST_NAMES)"
        :key="name"
        :label="name.slice(0, 60)"
        :model-value="meanings.get(folded(name)) ?? meanings.get('')"
        :options="whoElse"
        @update:model-value="meanings.set(folded(name), $event!)"
      />
    </PanelCard>
    <PanelCard title="Columns">
      <SheetColumns v-model="columns" :sheet="sheet!" />
    </PanelCard>
    <PanelCard title="Numbers and dates">
      <SelectField v-model="spelling.decimal" label="Decimal mark" :options="marks" />
      <SelectField v-model="spelling.order" label="Dates in numbers" :options="orders" />
      <SelectField v-model="spelling.calendar" label="Calendar for short dates" :options="calendars" />
    </PanelCard>
  </div>
</template>

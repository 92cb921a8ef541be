<script setup lang="ts">
import { computed } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import { clipped, figure, folded } from '@shared/basics/text/words'
import { THE_REST, type Questions, type RowQuestion } from '@shared/papers/interchange/csv/questions'
import AppButton from '../ui/AppButton.vue'
import PanelCard from '../ui/PanelCard.vue'
import SelectField from '../ui/SelectField.vue'
import type { SheetImport } from './sheet-import'

const MOST_SHOWN = 20

const props = defineProps<{ questions: Questions; matching: SheetImport }>()
const { rowKinds, ways } = props.matching

const UNANSWERED = { value: undefined, label: 'Choose one', disabled: true }
const WAYS = [UNANSWERED, { value: 'in', label: 'Money in' }, { value: 'out', label: 'Money out' }] as const
const KINDS = [
  UNANSWERED,
  { value: 'sum', label: 'A sum: leave it out' },
  { value: 'entry', label: 'An entry: import it' },
] as const

const values = computed(() => props.questions.ways.slice(0, MOST_SHOWN))
const leftOut = computed(() => [...rowKinds.value].flatMap(([number, kind]) => (kind === 'skip' ? number : [])))
const rowLabel = ({ number, label, amount }: RowQuestion): string =>
  `Row ${figure(number)}: ${label && `${clipped(label, 40)}, `}${formatMoney(amount)}`
</script>

<template>
  <PanelCard v-if="values.length > 0" title="In or out?" hint="The amounts have no plus or minus signs.">
    <SelectField
      v-if="values.length > 2"
      label="All other types"
      :model-value="ways.get(THE_REST)"
      :options="WAYS"
      @update:model-value="ways.set(THE_REST, $event!)"
    />
    <SelectField
      v-for="{ value, answer } in values"
      :key="value"
      :class="{ unanswered: !answer }"
      :label="clipped(value, 60)"
      :model-value="answer"
      :options="WAYS"
      @update:model-value="ways.set(folded(value), $event!)"
    />
  </PanelCard>
  <PanelCard v-if="questions.rows.length > 0" title="Sum or entry?" hint="These rows may only add up other rows.">
    <SelectField
      v-if="questions.rows.length > 2"
      label="All other such rows"
      :model-value="rowKinds.get(THE_REST)"
      :options="KINDS"
      @update:model-value="rowKinds.set(THE_REST, $event!)"
    />
    <SelectField
      v-for="row in questions.rows.slice(0, MOST_SHOWN)"
      :key="row.number"
      :class="{ unanswered: !row.answer }"
      :label="rowLabel(row)"
      :model-value="row.answer"
      :options="KINDS"
      @update:model-value="rowKinds.set(String(row.number), $event!)"
    />
  </PanelCard>
  <PanelCard v-if="leftOut.length > 0" title="Rows left out">
    <AppButton v-for="number in leftOut" :key="number" @click="rowKinds.delete(number)"
      >Put back row {{ number }}</AppButton
    >
  </PanelCard>
</template>

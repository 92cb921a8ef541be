<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { useDraft } from '../stores/drafts'
import AppButton from '../ui/AppButton.vue'
import { useCommandForm } from '../ui/command-form'
import DateField from '../ui/DateField.vue'
import MoneyField from '../ui/MoneyField.vue'
import { byName, byNameOr } from '../ui/options'
import SegmentedField from '../ui/SegmentedField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { useCategories, useHolders } from './holders'

/** Without an account, the form asks for one. */
const props = defineProps<{ account?: string | undefined }>()
const holders = useHolders()
const categories = useCategories()
const row = useTemplateRef('row')
const { form } = useDraft(`entry:${props.account ?? 'any'}`, () => ({
  side: 'to' as 'to' | 'from',
  amount: '',
  memo: '',
  account: null as string | null,
  other: null as string | null,
  category: '',
  date: '',
}))

const SIDES = [
  { value: 'to', label: 'Income' },
  { value: 'from', label: 'Cost' },
] as const

// A kept draft can outlive the ship or the owner that it names.
const known = (id: string | null): string | undefined => holders.value.find((holder) => holder.id === id)?.id
const ours = computed({
  get: () => props.account ?? known(form.value.account) ?? holders.value[0]!.id,
  set: (id) => (form.value.account = id),
})
const other = computed({ get: () => known(form.value.other) ?? null, set: (id) => (form.value.other = id) })
const accounts = computed(() => byName(holders.value))
const others = computed(() => byNameOr('Someone else', holders.value))

/** A sign typed before the amount chooses the side for this row only. */
const typed = computed(() => {
  const [, sign, amount = ''] = /^\s*([-+−])?(.*)$/.exec(form.value.amount) ?? []
  return { sign, amount }
})
const side = computed({
  get: () => (typed.value.sign ? (typed.value.sign === '+' ? 'to' : 'from') : form.value.side),
  set: (side) => Object.assign(form.value, { side, amount: typed.value.amount }),
})
const isCost = computed(() => side.value === 'from')

const { refusal, canSubmit, submit } = useCommandForm(() => {
  const { memo, category, date } = form.value
  const { amount } = typed.value
  const [from, to] = isCost.value ? [ours.value, other.value] : [other.value, ours.value]
  return amount.trim()
    ? { type: 'ledger.add', from, to, amount, memo, date, category: category.trim() || undefined }
    : null
})

async function book(): Promise<void> {
  if (!(await submit())) return
  Object.assign(form.value, { amount: '', memo: '', category: '', other: null })
  row.value?.querySelector<HTMLElement>('.control')?.focus()
}
</script>

<template>
  <form ref="row" class="entry" aria-label="Add an entry" @submit.prevent="book">
    <SegmentedField v-model="side" label="Kind" hide-label :options="SIDES" />
    <MoneyField v-model="form.amount" label="Amount" hide-label />
    <TextField v-model="form.memo" class="memo" label="What for" hide-label placeholder="What for" />
    <div class="more">
      <TextField v-model="form.category" label="Category" hide-label placeholder="Category" :suggestions="categories" />
      <DateField v-model="form.date" label="Date" hide-label />
      <div class="parties row">
        <SelectField v-if="!account" v-model="ours" class="grow" label="Account" hide-label :options="accounts" />
        <span class="faded" aria-hidden="true">{{ isCost ? 'to' : 'from' }}</span>
        <SelectField
          v-model="other"
          class="grow"
          :label="isCost ? 'Paid to' : 'Paid by'"
          hide-label
          :options="others"
        />
      </div>
    </div>
    <AppButton class="book-it" kind="primary" type="submit" :disabled="!canSubmit">Add entry</AppButton>
    <p v-if="refusal" class="small harm">{{ refusal }}</p>
  </form>
</template>

<style scoped>
.entry {
  display: grid;
  grid-template-columns: 140px 140px minmax(0, 1fr) auto;
  align-items: start;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
  border-bottom: 1px solid var(--rule);
}

.more {
  display: contents;
}

.parties {
  grid-column: span 2;
}

.book-it {
  grid-area: 1 / 4;
}

p {
  grid-column: 1 / -1;
}
</style>

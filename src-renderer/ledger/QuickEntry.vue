<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { useDraft } from '../stores/drafts'
import AppButton from '../ui/AppButton.vue'
import { useCommandForm } from '../ui/command-form'
import MoneyField from '../ui/MoneyField.vue'
import SegmentedField from '../ui/SegmentedField.vue'
import TextField from '../ui/TextField.vue'

const props = defineProps<{ account: string }>()
const { form } = useDraft(`entry:${props.account}`, () => ({ side: 'to' as 'to' | 'from', amount: '', memo: '' }))
const row = useTemplateRef('row')

const { refusal, canSubmit, submit } = useCommandForm(() => {
  const { side, amount, memo } = form.value
  return amount.trim() ? { type: 'ledger.add', [side]: props.account, amount, memo } : null
})

async function book(): Promise<void> {
  if (!(await submit())) return
  Object.assign(form.value, { amount: '', memo: '' })
  row.value?.querySelector<HTMLElement>('.control')?.focus()
}
</script>

<template>
  <form ref="row" class="entry" aria-label="Book an entry" @submit.prevent="book">
    <SegmentedField
      v-model="form.side"
      label="Kind"
      hide-label
      :options="[
        { value: 'to', label: 'Income' },
        { value: 'from', label: 'Cost' },
      ]"
    />
    <MoneyField v-model="form.amount" label="Amount" hide-label />
    <TextField v-model="form.memo" label="What for" hide-label placeholder="What for" />
    <AppButton kind="primary" type="submit" :disabled="!canSubmit">Book</AppButton>
    <p v-if="refusal" class="small harm">{{ refusal }}</p>
  </form>
</template>

<style scoped>
.entry {
  display: grid;
  grid-template-columns: auto 120px minmax(0, 1fr) auto;
  align-items: start;
  gap: var(--space-1) var(--space-2);
  padding: var(--space-3) var(--space-4);
  border-bottom: 1px solid var(--rule);
}

p {
  grid-column: 1 / -1;
}
</style>

<script setup lang="ts">
import { reactive, watchEffect } from 'vue'
import { formatDay } from '@shared/basics/calendar/calendar'
import { useCampaign } from '../../stores/campaign'
import { asText, useAmending, useSent } from '../../ui/amending'
import DateField from '../../ui/DateField.vue'
import MoneyField from '../../ui/MoneyField.vue'
import { byNameOr } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { useCategories, useHolders } from '../holders'

const [amending, sent] = [useAmending()!, useSent<'ledger.add'>()!]
const accounts = byNameOr('Someone else', useHolders().value)
const categories = useCategories()
const form = reactive({
  amount: asText(sent.amount),
  memo: asText(sent.memo),
  from: sent.from ?? null,
  to: sent.to ?? null,
  category: asText(sent.category),
  date: formatDay(useCampaign().state.calendar, Number(sent.date)),
})

watchEffect(() =>
  amending.take(
    form.amount.trim() ? { type: 'ledger.add', ...form, category: form.category.trim() || undefined } : null,
  ),
)
</script>

<!-- An entry may also have come from an import or an advance, so both of its sides can be chosen. -->
<template>
  <div class="halves">
    <MoneyField v-model="form.amount" label="Amount" />
    <TextField v-model="form.memo" label="What for" />
    <SelectField v-model="form.from" label="From" :options="accounts" />
    <SelectField v-model="form.to" label="To" :options="accounts" />
    <TextField v-model="form.category" label="Category" :suggestions="categories" />
    <DateField v-model="form.date" label="Date" />
  </div>
</template>

<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { useCategories } from '../ledger/holders'
import { useCampaign } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import MoneyField from '../ui/MoneyField.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'
import { partiesForm, typedMoney, type DueProps } from './due-form'
import PartyField from './PartyField.vue'

const { dueId, holderId } = defineProps<DueProps>()
const cost = useCampaign().state.recurring[dueId ?? '']
const categories = useCategories()

const form = reactive({
  ...partiesForm(cost, holderId),
  amount: typedMoney(cost?.amount),
  every: (cost?.everyDays ?? 7) as number | null,
  days: cost?.daysLeft ?? null,
  inPortOnly: cost?.inPortOnly ?? false,
  category: cost?.category ?? '',
  memo: cost?.memo ?? '',
})

const command = computed((): Command | null => {
  const { amount, every, days, inPortOnly, category, memo } = form
  const [from, to] = [form.from.trim() || null, form.to.trim() || null]
  if (!amount.trim() || !every) return null
  const terms = { amount, every, days: days ?? undefined, inPortOnly, category: category.trim() || undefined, memo }
  if (cost) return { type: 'recurring.edit', recurring: cost.id, ...terms }
  return from || to ? { type: 'recurring.add', from, to, ...terms } : null
})
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    title="A recurring cost or income"
    description="It is added to the ledger as days pass."
    action="Save"
    :width="540"
    :command
  >
    <div class="halves">
      <PartyField v-model="form.from" label="Who pays" placeholder="Someone else" :disabled="Boolean(cost)" />
      <PartyField v-model="form.to" label="Who is paid" placeholder="Someone else" :disabled="Boolean(cost)" />
    </div>
    <div class="fields">
      <MoneyField v-model="form.amount" label="Amount" />
      <NumberField v-model="form.every" label="Days between payments" :min="1" />
      <NumberField v-model="form.days" label="Days to next payment" :placeholder="form.every ?? ''" :min="1" />
    </div>
    <div class="halves">
      <TextField v-model="form.memo" label="What for" placeholder="Harbour fees" />
      <TextField
        v-model="form.category"
        label="Category"
        :placeholder="form.from.trim() ? 'fees' : 'income'"
        :suggestions="categories"
      />
    </div>
    <CheckField v-model="form.inPortOnly" label="Only if the ship is in port on that day" />
    <NoticeBox v-if="outcome">{{ outcome.change.log[0]!.summary }}</NoticeBox>
  </CommandDialog>
</template>

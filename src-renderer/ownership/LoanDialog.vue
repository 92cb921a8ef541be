<script setup lang="ts">
import { computed, reactive } from 'vue'
import { counted } from '@shared/basics/text/words'
import type { Command } from '@shared/campaign/commands'
import ChangePreview from '../ledger/ChangePreview.vue'
import { useCampaign } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import DateField from '../ui/DateField.vue'
import MoneyField from '../ui/MoneyField.vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'
import { partiesForm, typedDay, typedMoney, type DueProps } from './due-form'
import PartyField from './PartyField.vue'

const { dueId, holderId } = defineProps<DueProps>()
const campaign = useCampaign()
const loan = campaign.state.loans[dueId ?? '']
const { interestDays } = campaign.rules.ownership

const form = reactive({
  ...partiesForm(loan, holderId),
  amount: loan ? typedMoney(loan.principal) || '0 gp' : '',
  rate: loan?.rate ?? null,
  instalment: typedMoney(loan?.instalment),
  paysInterest: loan?.paysInterest ?? false,
  outstanding: false,
  interest: typedMoney(loan?.interest),
  days: loan?.daysLeft ?? null,
  due: typedDay(loan?.dueDay),
  memo: loan?.memo ?? '',
})
const isRunning = computed(() => Boolean(loan) || form.outstanding)

const command = computed((): Command | null => {
  const { from, to, amount, rate, instalment, paysInterest, outstanding, interest, days, due, memo } = form
  const sofar = isRunning.value ? { interest: interest.trim() || 0, days: days ?? undefined } : {}
  const terms = {
    amount,
    rate: rate ?? 0,
    instalment: instalment.trim() || 0,
    paysInterest,
    due: due.trim() || null,
    memo,
    ...sofar,
  }
  if (!amount.trim()) return null
  if (loan) return { type: 'loan.edit', loan: loan.id, ...terms }
  return from.trim() && to.trim() ? { type: 'loan.add', borrower: from, lender: to, outstanding, ...terms } : null
})
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="loan ? 'Change a loan' : 'Add a loan'"
    :description="`Simple interest and any instalment are due every ${counted(interestDays, 'day')}.`"
    action="Save"
    :width="540"
    :command
  >
    <div class="halves">
      <PartyField v-model="form.from" label="Borrower" :disabled="Boolean(loan)" />
      <PartyField v-model="form.to" label="Lender" :disabled="Boolean(loan)" />
    </div>
    <div class="fields">
      <MoneyField
        v-model="form.amount"
        :label="isRunning ? 'Owed, without interest' : 'Amount'"
        placeholder="2,000 gp"
      />
      <NumberField v-model="form.rate" label="Interest, in percent" placeholder="0" fractions :min="0" :max="100" />
      <MoneyField v-model="form.instalment" label="Instalment" placeholder="None" />
    </div>
    <div class="stack tight">
      <CheckField v-model="form.paysInterest" label="Pay at least the interest each time" />
      <CheckField v-if="!loan" v-model="form.outstanding" label="The loan was made earlier, so no money moves now" />
    </div>
    <div class="halves">
      <template v-if="isRunning">
        <MoneyField v-model="form.interest" label="Interest owed so far" placeholder="None" />
        <NumberField v-model="form.days" label="Days until the next payment" :placeholder="interestDays" :min="1" />
      </template>
      <DateField v-model="form.due" label="All due by" lean="future" placeholder="No set date" />
      <TextField v-model="form.memo" label="What for" />
    </div>
    <ChangePreview :outcome />
  </CommandDialog>
</template>

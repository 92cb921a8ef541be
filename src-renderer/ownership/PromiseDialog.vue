<script setup lang="ts">
import { computed, reactive } from 'vue'
import { match } from '@shared/basics/lookup'
import type { Command } from '@shared/campaign/commands'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import DateField from '../ui/DateField.vue'
import MoneyField from '../ui/MoneyField.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import NumberField from '../ui/NumberField.vue'
import { byName } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { partiesForm, typedDay, typedMoney, type DueProps } from './due-form'
import PartyField from './PartyField.vue'

const { dueId, holderId } = defineProps<DueProps>()
const campaign = useCampaign()
const promise = campaign.state.promises[dueId ?? '']

const KINDS = [
  { value: 'sum', label: 'An amount' },
  { value: 'next', label: 'A part of the next prize' },
  { value: 'every', label: 'A part of every prize' },
]
const WHENS = [
  { value: 'never', label: 'At no set time' },
  { value: 'port', label: 'At the next port' },
  { value: 'date', label: 'On a date' },
]

const wasDue = promise?.nextPort ? 'port' : typeof promise?.dueDay === 'number' ? 'date' : 'never'
const form = reactive({
  ...partiesForm(promise, holderId),
  kind: !promise?.percent ? 'sum' : promise.isStanding ? 'every' : 'next',
  amount: typedMoney(promise?.owed),
  percent: promise?.percent || null,
  when: wasDue,
  date: typedDay(promise?.dueDay),
  ship: promise?.nextPort?.shipId ?? campaign.ships[0]?.id,
  memo: promise?.memo ?? '',
})
const namesShip = computed(() => [form.from, form.to].some((name) => match(campaign.ships, name)))

const command = computed((): Command | null => {
  const { from, to, kind, amount, percent, when, date, memo } = form
  if ((kind === 'sum' ? !amount.trim() : !percent) || (when === 'date' && !date.trim())) return null
  const what = kind === 'sum' ? { amount } : { percent: percent!, standing: kind === 'every' }
  const ship = namesShip.value ? undefined : form.ship
  const isUnmoved =
    when === 'port' && wasDue === 'port' && (ship ?? promise!.nextPort!.shipId) === promise!.nextPort!.shipId
  const due = isUnmoved ? {} : when === 'port' ? { due: 'next port', ship } : { due: when === 'date' ? date : null }
  if (promise) return { type: 'promise.edit', promise: promise.id, ...what, ...due, memo }
  return from.trim() && to.trim() ? { type: 'promise.add', from, to, ...what, ...due, memo } : null
})
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="promise ? 'Change a promise' : 'Add a promise'"
    description="No money moves until you pay it."
    action="Save"
    :width="520"
    :command
  >
    <div class="halves">
      <PartyField v-model="form.from" label="Who owes" :disabled="Boolean(promise)" />
      <PartyField
        v-model="form.to"
        label="Who is owed"
        placeholder="The crew, an owner, anyone"
        :disabled="Boolean(promise)"
      />
      <SelectField v-model="form.kind" label="What" :options="KINDS" />
      <MoneyField v-if="form.kind === 'sum'" v-model="form.amount" label="Amount" />
      <NumberField v-else v-model="form.percent" label="Percent" fractions :min="0" :max="100" />
      <SelectField v-model="form.when" label="Due" :options="WHENS" />
      <DateField v-if="form.when === 'date'" v-model="form.date" label="Date" lean="future" placeholder="in 2 weeks" />
      <SelectField
        v-else-if="form.when === 'port' && !namesShip"
        v-model="form.ship"
        label="Which ship's next port"
        :options="byName(campaign.ships)"
      />
    </div>
    <TextField v-model="form.memo" label="What for" />
    <NoticeBox v-if="outcome">{{ outcome.change.log[0]!.summary }}</NoticeBox>
  </CommandDialog>
</template>

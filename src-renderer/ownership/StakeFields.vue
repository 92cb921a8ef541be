<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { nextTick, useTemplateRef } from 'vue'
import type { StakeRow } from '../ledger/owner-rows'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import MoneyField from '../ui/MoneyField.vue'
import TextField from '../ui/TextField.vue'

const rows = defineModel<StakeRow[]>({ required: true })
const campaign = useCampaign()
const list = useTemplateRef('list')

async function add(): Promise<void> {
  rows.value = [...rows.value, { name: '', amount: '' }]
  await nextTick()
  list.value?.querySelector<HTMLElement>('.stake:last-of-type input')?.focus()
}
</script>

<template>
  <div ref="list" class="stack tight">
    <p class="eyebrow">Who puts in what</p>
    <div v-for="(row, place) in rows" :key="place" class="stake">
      <TextField
        v-model="row.name"
        :label="`Buyer ${place + 1}`"
        hide-label
        placeholder="A name"
        :suggestions="campaign.owners.map(({ name }) => name)"
      />
      <MoneyField v-model="row.amount" :label="`Stake of buyer ${place + 1}`" hide-label placeholder="2,500 gp" />
      <AppButton kind="quiet" :icon="X" :label="`Remove buyer ${place + 1}`" @click="rows = rows.toSpliced(place, 1)" />
    </div>
    <p><AppButton :icon="Plus" @click="add">Add a buyer</AppButton></p>
  </div>
</template>

<style scoped>
.stake {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 130px auto;
  align-items: start;
  gap: var(--space-2);
}
</style>

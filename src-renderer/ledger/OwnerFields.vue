<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { nextTick, useTemplateRef } from 'vue'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'
import { blankOwner, type OwnerRow } from './owner-rows'

const rows = defineModel<OwnerRow[]>({ required: true })
const campaign = useCampaign()
const list = useTemplateRef('list')

async function add(): Promise<void> {
  rows.value = [...rows.value, blankOwner()]
  await nextTick()
  list.value?.querySelector<HTMLElement>('.owner:last-of-type input')?.focus()
}
</script>

<template>
  <div ref="list" class="stack tight">
    <div v-for="(row, place) in rows" :key="place" class="owner">
      <TextField
        v-model="row.name"
        :label="`Owner ${place + 1}`"
        hide-label
        placeholder="A person, the party, a guild"
        :suggestions="campaign.owners.map(({ name }) => name)"
      />
      <NumberField v-model="row.shares" :label="`Shares of owner ${place + 1}`" hide-label :min="1" placeholder="1" />
      <span class="faded">{{ row.shares === 1 ? 'share' : 'shares' }}</span>
      <AppButton kind="quiet" :icon="X" :label="`Remove owner ${place + 1}`" @click="rows = rows.toSpliced(place, 1)" />
    </div>
    <p><AppButton :icon="Plus" @click="add">Add an owner</AppButton></p>
  </div>
</template>

<style scoped>
.owner {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 72px 44px auto;
  align-items: start;
  gap: var(--space-2);
}

span {
  line-height: var(--control);
}
</style>

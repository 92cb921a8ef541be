<script setup lang="ts" generic="Row extends { name: string }">
import { Plus, X } from '@lucide/vue'
import { nextTick, useTemplateRef } from 'vue'
import { capitalised } from '@shared/basics/text/words'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import TextField from '../ui/TextField.vue'

const props = defineProps<{ noun: string; adding: string; placeholder: string; blank: () => Row }>()
const rows = defineModel<Row[]>({ required: true })
const campaign = useCampaign()
const list = useTemplateRef('list')

async function add(): Promise<void> {
  rows.value = [...rows.value, props.blank()]
  await nextTick()
  list.value?.querySelector<HTMLElement>('.owner:last-of-type input')?.focus()
}
</script>

<!-- Owners by name, new or known. The slot has the field that goes beside each, and gets its row and its name. -->
<template>
  <div ref="list" class="stack tight">
    <div v-for="(row, place) in rows" :key="place" class="owner">
      <TextField
        v-model="row.name"
        :label="`${capitalised(noun)} ${place + 1}`"
        hide-label
        :placeholder
        :suggestions="campaign.owners.map(({ name }) => name)"
      />
      <slot :row :who="`${noun} ${place + 1}`" />
      <AppButton
        kind="quiet"
        :icon="X"
        :label="`Remove ${noun} ${place + 1}`"
        @click="rows = rows.toSpliced(place, 1)"
      />
    </div>
    <p>
      <AppButton :icon="Plus" @click="add">{{ adding }}</AppButton>
    </p>
  </div>
</template>

<style scoped>
.owner {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 130px auto;
  align-items: start;
  gap: var(--space-2);
}
</style>

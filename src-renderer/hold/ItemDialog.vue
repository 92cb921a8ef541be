<script setup lang="ts">
import { computed, reactive } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import type { Command } from '@shared/campaign/commands'
import { ITEM_KINDS } from '@shared/records/cargo'
import type { ListedItem } from '@shared/ships/cargo/catalogue'
import CommandDialog from '../ui/CommandDialog.vue'
import MoneyField from '../ui/MoneyField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import ZeroField from '../ui/ZeroField.vue'
import { SHELVES } from './use-goods'

const { item } = defineProps<{ item?: ListedItem }>()
const form = reactive({
  name: item?.name ?? '',
  kind: item?.kind ?? 'trade-good',
  price: item ? formatMoney(item.price) : '',
  lb: item?.lb ?? 0,
  text: item?.text ?? '',
})

const command = computed((): Command | null => {
  if (!form.name.trim()) return null
  const fields = { ...form, price: form.price.trim() || 0 }
  return item ? { type: 'item.edit', item: item.id, ...fields } : { type: 'item.add', ...fields }
})
</script>

<template>
  <CommandDialog :title="item?.name ?? 'An item of your own'" action="Save" :command :width="540">
    <TextField v-model="form.name" label="Name" />
    <div class="fields">
      <SelectField
        v-model="form.kind"
        label="Kind"
        :options="ITEM_KINDS.map((kind) => ({ value: kind, label: SHELVES[kind] }))"
      />
      <MoneyField v-model="form.price" label="Price of one" placeholder="0 gp" />
      <ZeroField v-model="form.lb" label="Weight of one, lb" fractions :min="0" />
    </div>
    <TextField v-model="form.text" label="Description" />
  </CommandDialog>
</template>

<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { PORT_SIZES, type Port } from '@shared/records/ports'
import { useCampaign } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { byWord } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const { port } = defineProps<{ port?: Port }>()
const campaign = useCampaign()
const form = reactive({
  name: port?.name ?? '',
  size: port?.size ?? 'town',
  priceFactor: (port?.priceFactor ?? 1) as number | null,
  labourHours: port?.labourHours ?? null,
  notes: port?.notes ?? '',
  revealed: port?.revealed ?? true,
})

const command = computed((): Command | null => {
  if (!form.name.trim()) return null
  const fields = { ...form, priceFactor: form.priceFactor ?? 1 }
  return port ? { type: 'port.edit', port: port.id, ...fields } : { type: 'port.add', ...fields }
})
</script>

<template>
  <CommandDialog :title="port ? port.name : 'New port'" :action="port ? 'Save' : 'Add the port'" :command :width="500">
    <TextField v-model="form.name" label="Name" />
    <div class="fields">
      <SelectField v-model="form.size" label="Size" :options="byWord(PORT_SIZES)" />
      <NumberField
        v-model="form.labourHours"
        label="Labour hours a day"
        :min="1"
        :placeholder="campaign.rules.labourHours[form.size]"
        hint="If empty, the size decides."
      />
      <NumberField v-model="form.priceFactor" label="Price factor" fractions hint="1.5 means 50% more." />
    </div>
    <TextField v-model="form.notes" label="Notes" multiline />
    <CheckField
      v-model="form.revealed"
      label="Revealed to the players"
      hint="A secret port is not named on anything printed for the players."
    />
  </CommandDialog>
</template>

<script setup lang="ts">
import { reactive } from 'vue'
import { DAMAGE_TYPES } from '@shared/records/designs'
import { OwnHazard } from '@shared/records/hazards'
import { hazardTerms } from '@shared/sea/hazards/terms'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { byWord } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import ResultFields from './ResultFields.vue'

const LIMITS = [
  { key: 'partial', label: 'Total to avoid a disaster' },
  { key: 'unharmed', label: 'Total to be unharmed' },
  { key: 'great', label: 'Total for a great success' },
] as const

const { hazard } = defineProps<{ hazard?: OwnHazard | undefined }>()
const book = hazardTerms(undefined, 'ordinary', useCampaign().rules)
const { text, damageType, limits, partial, disaster } = hazard ?? OwnHazard.parse({ id: 'new', name: 'New' })
const form = reactive({ name: hazard?.name ?? '', text, damageType, limits: { ...limits }, partial, disaster })
</script>

<template>
  <CommandDialog
    :title="hazard?.name ?? 'A hazard of your own'"
    description="An empty field uses the rulebook's value."
    :action="hazard ? 'Save' : 'Add hazard'"
    :command="form.name.trim() ? { type: 'hazard.define', hazard: hazard?.id, ...form } : null"
    :width="760"
  >
    <div class="split" style="--aside: 200px">
      <TextField v-model="form.name" label="Name" placeholder="Whirlpool" />
      <TextField v-model="form.text" label="Text to read out" />
    </div>
    <div class="fields">
      <NumberField
        v-for="{ key, label } in LIMITS"
        :key
        v-model="form.limits[key]"
        :label
        :min="0"
        :max="1000"
        :placeholder="book.limits[key]"
      />
      <SelectField v-model="form.damageType" label="Damage type" :options="byWord(DAMAGE_TYPES)" />
    </div>
    <div class="halves">
      <ResultFields v-model="form.partial" title="A partial disaster" :book="book.partial" />
      <ResultFields v-model="form.disaster" title="A disaster" :book="book.disaster" />
    </div>
  </CommandDialog>
</template>

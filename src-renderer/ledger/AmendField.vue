<script setup lang="ts">
import { computed } from 'vue'
import { match } from '@shared/basics/lookup'
import type { AmendableField } from '@shared/campaign/corrections/amendable'
import type { Ship } from '@shared/records/ships'
import { useCampaign } from '../stores/campaign'
import DateField from '../ui/DateField.vue'
import MoneyField from '../ui/MoneyField.vue'
import NumberField from '../ui/NumberField.vue'
import { byName, byNameOr } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { choicesFor } from './amend-options'

const props = defineProps<{ field: AmendableField; ship: Ship | undefined }>()
/** As the command has it; null where it was not given. */
const value = defineModel<unknown>({ required: true })
const campaign = useCampaign()

const choices = computed(() => choicesFor(campaign.state, props.field.kind, props.ship))
const text = computed({
  get: () => String(value.value ?? ''),
  set: (typed) => (value.value = typed === '' ? null : typed),
})
const number = computed({ get: () => value.value as number | null, set: (typed) => (value.value = typed) })

/** A script may have given a name where the window gives an id, or one that has since gone. */
const chosen = computed({
  get: () => (value.value === null ? null : (match(choices.value!.things, text.value)?.id ?? text.value)),
  set: (id) => (value.value = id),
})
const options = computed(() => {
  const { things, none } = choices.value!
  const { ships, owners } = campaign.state
  const gone = chosen.value === null || things.some(({ id }) => id === chosen.value) ? [] : [chosen.value]
  const all = [...things, ...gone.map((id) => ({ id, name: (ships[id] ?? owners[id])?.name ?? 'As it was' }))]
  return none ? byNameOr(none, all) : byName(all)
})
</script>

<template>
  <SelectField v-if="choices" v-model="chosen" :label="field.label" :options />
  <NumberField v-else-if="field.kind === 'count'" v-model="number" :label="field.label" :min="0" />
  <MoneyField v-else-if="field.kind === 'money'" v-model="text" :label="field.label" placeholder="The usual" />
  <DateField v-else-if="field.kind === 'date'" v-model="text" :label="field.label" />
  <TextField v-else v-model="text" :label="field.label" />
</template>

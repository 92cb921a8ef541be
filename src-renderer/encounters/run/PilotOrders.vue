<script setup lang="ts">
import { reactive } from 'vue'
import { roughDc } from '@shared/fights/encounters/surroundings'
import { MANOEUVRE_ABILITIES, PILOT_TASKS, type PilotAbility } from '@shared/fights/helm/seamanship'
import type { Combatant } from '@shared/records/encounters'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import { useFight, type Order } from '../use-fight'
import OrderButton from './OrderButton.vue'

const props = defineProps<{ one: Combatant }>()
const { fight } = useFight()
const form = reactive({ ability: 'wis' as PilotAbility, dc: null as number | null })
const TASKS = MANOEUVRE_ABILITIES.map((value) => ({ value, label: PILOT_TASKS[value].label }))

function order(passive: boolean): Order {
  return { type: 'fight.pilot', who: props.one.id, ability: form.ability, dc: form.dc ?? undefined, passive }
}
</script>

<template>
  <div class="pair">
    <SelectField v-model="form.ability" label="Pilot's task" :options="TASKS" />
    <NumberField v-model="form.dc" label="DC" :placeholder="roughDc(fight)" :min="0" :max="100" />
    <OrderButton :order="order(false)" label="Pilot check" />
    <OrderButton :order="order(true)" label="Passive check" />
  </div>
</template>

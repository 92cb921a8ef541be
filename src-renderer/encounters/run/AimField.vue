<script setup lang="ts">
import { computed, watch } from 'vue'
import { shipOf } from '@shared/fights/encounters/fight'
import { CREW_TARGET } from '@shared/fights/gunnery/aim'
import type { Combatant } from '@shared/records/encounters'
import { partsOf } from '@shared/ships/ship/parts'
import { byName } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useFight } from '../use-fight'

const props = defineProps<{ label: string; at: Combatant }>()
/** Left out for her hull, and for a creature. */
const component = defineModel<string | undefined>({ required: true })
const { fight } = useFight()

const options = computed(() => {
  const ship = shipOf(fight.value, props.at)
  const [hull, ...others] = ship ? partsOf(ship) : []
  return hull ? [{ value: undefined, label: hull.name }, ...byName(others), { value: CREW_TARGET, label: 'Crew' }] : []
})
watch(options, (now) => now.some(({ value }) => value === component.value) || (component.value = undefined))
</script>

<template>
  <SelectField v-if="options.length > 0" v-model="component" :label :options />
</template>

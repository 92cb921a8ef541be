<script setup lang="ts">
import { EDGE_RULINGS, type EdgeRuling } from '@shared/basics/dice/edges'
import { byWord } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'

const edge = defineModel<EdgeRuling | undefined>({ required: true })
const OPTIONS = [{ value: undefined, label: 'Set by the rules' }, ...byWord(EDGE_RULINGS)]
</script>

<template>
  <SelectField v-model="edge" label="Advantage" :options="OPTIONS" />
</template>

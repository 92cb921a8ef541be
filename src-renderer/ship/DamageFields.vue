<script setup lang="ts">
import type { Named } from '@shared/basics/lookup'
import { DAMAGE_TYPES, type DamageType } from '@shared/records/designs'
import NumberField from '../ui/NumberField.vue'
import { byName, byWord } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

defineProps<{ parts: readonly Named[]; isHealing?: boolean }>()
const component = defineModel<string>('component', { required: true })
const amount = defineModel<number | null>('amount', { required: true })
const damageType = defineModel<DamageType | undefined>('damageType', { required: true })
</script>

<template>
  <div class="blow">
    <SelectField v-model="component" label="Component" :options="byName(parts)" />
    <NumberField v-model="amount" label="Amount" :min="0" />
    <SelectField
      v-if="!isHealing"
      v-model="damageType"
      label="Type"
      :options="[{ value: undefined, label: 'No type' }, ...byWord(DAMAGE_TYPES)]"
    />
  </div>
</template>

<style scoped>
.blow {
  display: grid;
  grid-template-columns: minmax(0, 5fr) minmax(0, 3fr) minmax(0, 4fr);
  align-items: start;
  gap: var(--space-2);
}
</style>

<script setup lang="ts">
import { SIZES } from '@shared/designs/schema'
import NumberField from '../../ui/NumberField.vue'
import { byWord } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import AttackFields from './AttackFields.vue'
import type { CombatantForm } from './combatant-form'

defineProps<{ kind: 'monster' | 'character' }>()
const form = defineModel<CombatantForm>({ required: true })
const NATURES = [
  { value: 'animal', label: 'Natural' },
  { value: 'magical', label: 'Magical' },
  { value: 'unliving', label: 'Unliving' },
] as const
</script>

<template>
  <div class="fields figures-of">
    <SelectField v-model="form.size" label="Size" :options="byWord(SIZES)" />
    <NumberField v-model="form.ac" label="AC" placeholder="10" :min="0" :max="100" />
    <NumberField v-model="form.hp" label="HP" :placeholder="kind === 'character' ? 'Not kept' : undefined" :min="1" />
    <NumberField v-if="kind === 'monster'" v-model="form.speed" label="Speed, ft." :min="0" />
    <NumberField v-model="form.dexterity" label="Dex modifier" placeholder="0" :min="-100" :max="100" />
    <SelectField v-model="form.nature" label="Nature" :options="NATURES" />
  </div>
  <p class="eyebrow">Its usual attack, if you want it rolled</p>
  <AttackFields v-model="form.attack" />
</template>

<style scoped>
.figures-of {
  --field-width: 84px;
}
</style>

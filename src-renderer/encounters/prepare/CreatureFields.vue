<script setup lang="ts">
import { DAMAGE_TYPES, SIZES } from '@shared/records/designs'
import type { Defences } from '@shared/ships/designs/defences'
import NumberField from '../../ui/NumberField.vue'
import { byWord } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TagsField from '../../ui/TagsField.vue'
import AttackFields from './AttackFields.vue'
import type { CombatantForm } from './combatant-form'

defineProps<{ kind: 'monster' | 'character' }>()
const form = defineModel<CombatantForm>({ required: true })
const NATURES = [
  { value: 'animal', label: 'Natural' },
  { value: 'magical', label: 'Magical' },
  { value: 'unliving', label: 'Unliving' },
] as const
const DEFENCES: Record<keyof Defences, string> = {
  immunities: 'Immune to',
  resistances: 'Resists',
  vulnerabilities: 'Vulnerable to',
}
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
  <div class="fields">
    <TagsField
      v-for="(label, defence) in DEFENCES"
      :key="defence"
      v-model="form[defence]"
      :label
      :suggestions="DAMAGE_TYPES"
    />
  </div>
  <p class="eyebrow">The usual attack, if you want it rolled</p>
  <AttackFields v-model="form.attack" />
</template>

<style scoped>
.figures-of {
  grid-template-columns: minmax(0, 1.3fr);
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
}
</style>

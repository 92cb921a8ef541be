<script setup lang="ts">
import { computed } from 'vue'
import { USUAL_AC } from '@shared/fights/encounters/armour'
import type { Person } from '@shared/records/crew'
import { DAMAGE_TYPES, SIZES } from '@shared/records/designs'
import { CR_OPTIONS, DEFENCE_LABELS, NATURE_OPTIONS } from '../../creatures/creature-form'
import NumberField from '../../ui/NumberField.vue'
import { byWord } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TagsField from '../../ui/TagsField.vue'
import AttackFields from './AttackFields.vue'
import type { CombatantForm } from './combatant-form'

const props = defineProps<{ kind: 'monster' | 'character'; start: CombatantForm; person?: Person }>()
const form = defineModel<CombatantForm>({ required: true })
const usual = computed(() =>
  props.kind === 'monster'
    ? { ac: USUAL_AC, hp: props.start.hp ?? undefined }
    : { ac: props.person?.ac ?? 'Ask me', hp: (props.start.name ? null : props.person?.hp) ?? 'Not tracked' },
)
</script>

<template>
  <div class="fields figures-of">
    <SelectField v-model="form.size" label="Size" :options="byWord(SIZES)" />
    <NumberField v-model="form.ac" label="AC" :placeholder="usual.ac" :min="0" :max="100" />
    <NumberField v-model="form.hp" label="HP" :placeholder="usual.hp" :min="1" />
    <NumberField
      v-if="kind === 'monster'"
      v-model="form.speed"
      label="Speed, ft."
      :placeholder="start.speed ?? undefined"
      :min="0"
    />
    <NumberField v-model="form.dexterity" label="Dex modifier" placeholder="0" :min="-100" :max="100" />
    <SelectField v-model="form.nature" label="Kind" :options="NATURE_OPTIONS" />
    <SelectField v-model="form.cr" label="CR" :options="CR_OPTIONS" />
  </div>
  <div class="fields">
    <TagsField
      v-for="(label, defence) in DEFENCE_LABELS"
      :key="defence"
      v-model="form[defence]"
      :label
      :suggestions="DAMAGE_TYPES"
    />
  </div>
  <p class="eyebrow">Usual attack (optional)</p>
  <AttackFields v-model="form.attack" />
</template>

<style scoped>
.figures-of {
  grid-template-columns: minmax(0, 1.3fr);
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
}
</style>

<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { capitalised } from '@shared/basics/text/words'
import { MOST_ATTACKS, MOST_TRAITS, SPEEDS } from '@shared/records/creatures'
import { ABILITIES, DAMAGE_TYPES, SIZES } from '@shared/records/designs'
import AppButton from '../ui/AppButton.vue'
import FoldedPart from '../ui/FoldedPart.vue'
import NumberField from '../ui/NumberField.vue'
import { byWord } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TagsField from '../ui/TagsField.vue'
import TextField from '../ui/TextField.vue'
import { blankAttack, CR_OPTIONS, DEFENCE_LABELS, NATURE_OPTIONS, type CreatureForm } from './creature-form'

const form = defineModel<CreatureForm>({ required: true })
const KINDS = [
  { value: 'trait', label: 'Trait' },
  { value: 'action', label: 'Action' },
  { value: 'bonus', label: 'Bonus action' },
  { value: 'reaction', label: 'Reaction' },
  { value: 'legendary', label: 'Legendary action' },
] as const
</script>

<template>
  <div class="fields">
    <TextField v-model="form.name" label="Name" />
    <SelectField v-model="form.size" label="Size" :options="byWord(SIZES)" />
    <TextField v-model="form.creatureType" label="Type" placeholder="humanoid" />
  </div>
  <div class="fields narrow">
    <NumberField v-model="form.ac" label="AC" :min="0" :max="100" />
    <NumberField v-model="form.hp" label="HP" :min="1" />
    <SelectField v-model="form.cr" label="CR" :options="CR_OPTIONS" />
    <NumberField v-model="form.attacksPerTurn" label="Attacks a turn" placeholder="1" :min="1" :max="20" />
    <NumberField
      v-for="way in SPEEDS.slice(0, 2)"
      :key="way"
      v-model="form.speeds[way]"
      :label="`${capitalised(way)}, ft.`"
      :min="0"
    />
  </div>
  <div class="fields narrow">
    <NumberField
      v-for="key in ABILITIES"
      :key
      v-model="form.abilities[key]"
      :label="capitalised(key)"
      placeholder="10"
      :min="0"
      :max="100"
    />
  </div>
  <FoldedPart title="Saves, defences and other speeds">
    <div class="fields narrow">
      <NumberField
        v-for="key in ABILITIES"
        :key
        v-model="form.saves[key]"
        :label="`${capitalised(key)} save`"
        placeholder="Modifier"
        :min="-100"
        :max="100"
      />
    </div>
    <div class="fields narrow">
      <NumberField
        v-for="way in SPEEDS.slice(2)"
        :key="way"
        v-model="form.speeds[way]"
        :label="`${capitalised(way)}, ft.`"
        :min="0"
      />
      <NumberField
        v-model="form.initiativeBonus"
        label="Initiative"
        placeholder="Dex modifier"
        :min="-100"
        :max="100"
      />
      <SelectField v-model="form.nature" label="Kind" :options="NATURE_OPTIONS" />
    </div>
    <div class="fields">
      <TagsField v-for="(label, key) in DEFENCE_LABELS" :key v-model="form[key]" :label :suggestions="DAMAGE_TYPES" />
      <TagsField v-model="form.conditionImmunities" label="Immune to conditions" :suggestions="[]" />
    </div>
  </FoldedPart>
  <div
    v-for="(attack, place) in form.attacks"
    :key="`attack ${place}`"
    class="inset stack tight"
    role="group"
    :aria-label="`Attack ${place + 1}`"
  >
    <div class="line attack">
      <TextField v-model="attack.name" label="Attack" placeholder="Cutlass" />
      <NumberField v-model="attack.toHit" label="To hit" placeholder="0" :min="-100" :max="100" />
      <TextField v-model="attack.damage" label="Damage" placeholder="1d6+2" />
      <SelectField v-model="attack.damageType" label="Damage type" :options="byWord(DAMAGE_TYPES)" />
      <NumberField v-model="attack.reach" label="Reach, ft." placeholder="None" :min="0" />
      <NumberField v-model="attack.range" label="Range, ft." placeholder="None" :min="0" />
      <AppButton kind="quiet" :icon="X" :label="`Remove attack ${place + 1}`" @click="form.attacks.splice(place, 1)" />
    </div>
    <FoldedPart title="More about this attack">
      <div class="fields">
        <NumberField v-model="attack.longRange" label="Long range, ft." placeholder="None" :min="0" />
        <NumberField
          v-model="attack.times"
          label="Most in a turn"
          :placeholder="form.attacksPerTurn ?? 1"
          :min="1"
          :max="20"
        />
        <TextField v-model="attack.extra.damage" label="Extra damage" />
        <SelectField v-model="attack.extra.damageType" label="Type of the extra" :options="byWord(DAMAGE_TYPES)" />
      </div>
      <TextField v-model="attack.note" label="What else a hit does" multiline />
    </FoldedPart>
  </div>
  <div
    v-for="(trait, place) in form.traits"
    :key="`trait ${place}`"
    class="inset stack tight"
    role="group"
    :aria-label="`Trait ${place + 1}`"
  >
    <div class="line trait">
      <TextField v-model="trait.name" label="Trait or action" />
      <SelectField v-model="trait.kind" label="Listed as" :options="KINDS" />
      <AppButton kind="quiet" :icon="X" :label="`Remove trait ${place + 1}`" @click="form.traits.splice(place, 1)" />
    </div>
    <TextField v-model="trait.text" label="What it does" multiline />
  </div>
  <div class="row">
    <AppButton :icon="Plus" :disabled="form.attacks.length >= MOST_ATTACKS" @click="form.attacks.push(blankAttack())"
      >Add an attack</AppButton
    >
    <AppButton
      :icon="Plus"
      :disabled="form.traits.length >= MOST_TRAITS"
      @click="form.traits.push({ kind: 'trait', name: '', text: '' })"
      >Add a trait</AppButton
    >
  </div>
</template>

<style scoped>
.narrow {
  --field-width: 88px;
}

.line {
  display: grid;
  align-items: end;
  gap: var(--space-2);
  padding-top: var(--space-1);
}

.attack {
  grid-template-columns: minmax(0, 2fr) minmax(0, 1fr) minmax(0, 1.3fr) minmax(0, 2fr) repeat(2, minmax(0, 1.1fr)) auto;
}

.trait {
  grid-template-columns: minmax(0, 2fr) minmax(0, 1fr) auto;
}
</style>

<script setup lang="ts">
import { ABILITIES, DAMAGE_TYPES, SILHOUETTES, SIZES, type Design } from '@shared/records/designs'
import { CREATURE_CONDITIONS } from '@shared/ships/designs/book-designs'
import { withUsualImmunities } from '@shared/ships/designs/new-components'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import MoneyField from '../ui/MoneyField.vue'
import NumberField from '../ui/NumberField.vue'
import { byWord, type Option } from '../ui/options'
import PanelCard from '../ui/PanelCard.vue'
import SelectField from '../ui/SelectField.vue'
import TagsField from '../ui/TagsField.vue'
import TextField from '../ui/TextField.vue'
import ZeroField from '../ui/ZeroField.vue'
import ComponentList from './ComponentList.vue'
import TextBlockList from './TextBlockList.vue'
import ActionCrewFields from './ActionCrewFields.vue'

const design = defineModel<Design>({ required: true })
const price = defineModel<string>('price', { required: true })

const SHORT_HANDED: Option<Design['shortHanded']>[] = [
  { value: 'speed-and-weapons', label: 'Half speed, half weapons' },
  { value: 'weapons', label: 'Half weapons' },
  { value: 'nothing', label: 'No effect' },
]

const PACE_LOSS: Option<Design['paceLoss']>[] = [
  { value: 'by-steps', label: '1 mph for each 10 ft.' },
  { value: 'with-speed', label: 'In proportion' },
]

const usual = (['wood', 'metal or stone'] as const).map((stuff) => ({
  label: `For a ship of ${stuff}`,
  run: () => Object.assign(design.value, withUsualImmunities(design.value, stuff)),
}))
</script>

<template>
  <PanelCard title="Basic stats" hint="Only the name is needed. A stat left empty shows as a dash.">
    <TextField v-model="design.name" label="Name of the design" />
    <div class="fields">
      <SelectField v-model="design.silhouette" label="Drawn as" :options="byWord(SILHOUETTES)" />
      <SelectField
        v-model="design.size"
        label="Size"
        :options="[{ value: null, label: 'From length and beam' }, ...byWord(SIZES)]"
      />
    </div>
    <div class="thirds">
      <NumberField v-model="design.length" label="Length, ft." fractions :min="0" />
      <NumberField v-model="design.beam" label="Beam, ft." fractions :min="0" />
      <NumberField v-model="design.draft" label="Draft, ft." fractions :min="0" />
      <NumberField v-model="design.crew" label="Crew" :min="0" />
      <NumberField v-model="design.passengers" label="Passengers" :min="0" />
      <NumberField v-model="design.cargoTons" label="Cargo, tons" fractions :min="0" />
      <NumberField v-model="design.mph" label="Pace, mph" fractions :min="0" />
      <ZeroField v-model="design.hoursPerDay" label="Hours a day" fractions :min="0" />
      <MoneyField v-model="price" label="Price" placeholder="" />
    </div>
    <div class="wordy fields">
      <SelectField
        v-if="!design.actionCrew?.length"
        v-model="design.shortHanded"
        label="With half the crew or fewer"
        :options="SHORT_HANDED"
      />
      <SelectField v-model="design.paceLoss" label="Pace lost when speed is lost" :options="PACE_LOSS" />
    </div>
    <ActionCrewFields v-model="design.actionCrew" />
    <div class="scores">
      <NumberField
        v-for="ability in ABILITIES"
        :key="ability"
        v-model="design.abilities[ability]"
        :label="ability.toUpperCase()"
        :min="0"
      />
    </div>
    <TextField v-model="design.source" label="Source" placeholder="The book or the author" />
  </PanelCard>
  <ComponentList v-model="design.components" />
  <PanelCard title="Defences" hint="Damage types are applied for you. Other text is only shown.">
    <template #actions
      ><ActionMenu label="Add usual immunities" :items="usual"
        ><AppButton>Add usual immunities</AppButton></ActionMenu
      ></template
    >
    <TagsField v-model="design.immunities" label="Immune to" :suggestions="DAMAGE_TYPES" />
    <TagsField v-model="design.resistances" label="Resists" :suggestions="DAMAGE_TYPES" />
    <TagsField v-model="design.vulnerabilities" label="Vulnerable to" :suggestions="DAMAGE_TYPES" />
    <TagsField v-model="design.conditionImmunities" label="Immune to conditions" :suggestions="CREATURE_CONDITIONS" />
  </PanelCard>
  <TextBlockList v-model="design.traits" title="Traits" noun="trait" hint="Special rules that always apply." />
  <TextBlockList
    v-model="design.actions"
    title="Actions"
    noun="action"
    hint="If you add none, she can move and fire each weapon."
  />
</template>

<style scoped>
.wordy {
  --field-width: 210px;
}

.thirds,
.scores {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  align-items: start;
  gap: var(--space-3);
}

.scores {
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: var(--space-2);
}
</style>

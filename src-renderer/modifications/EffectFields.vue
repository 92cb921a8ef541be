<script setup lang="ts">
import { DAMAGE_TYPES } from '@shared/records/designs'
import { GRANTED_DEFENCES, TIME_UNITS, type ModificationEffect } from '@shared/records/modification-effects'
import { TARGETS_OF } from '@shared/ships/modifications/blank-effects'
import ComponentFields from '../designs/ComponentFields.vue'
import CheckField from '../ui/CheckField.vue'
import { byWord } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import ZeroField from '../ui/ZeroField.vue'
import ActionEffectFields from './ActionEffectFields.vue'
import { ABILITY_OPTIONS, TARGET_OPTIONS } from './options'

const effect = defineModel<ModificationEffect>({ required: true })
</script>

<template>
  <ComponentFields v-if="effect.kind === 'component'" v-model="effect.component" />
  <div v-else-if="effect.kind === 'trait'" class="stack">
    <TextField v-model="effect.name" label="Name of the trait" placeholder="The same as the modification" />
    <TextField v-model="effect.text" label="What it does" multiline />
  </div>
  <ActionEffectFields v-else-if="effect.kind === 'action'" v-model="effect" />
  <div v-else class="fields">
    <SelectField
      v-if="'target' in effect"
      v-model="effect.target"
      :label="effect.kind === 'shield' || effect.kind === 'sweep' ? 'Needs working' : 'Applies to'"
      :options="TARGET_OPTIONS.filter(({ value }) => TARGETS_OF[effect.kind]?.includes(value) ?? true)"
    />
    <ZeroField v-if="effect.kind === 'ac'" v-model="effect.amount" label="Change in AC" />
    <template v-else-if="effect.kind === 'hp'">
      <ZeroField v-model="effect.percent" label="Change in HP, %" />
      <ZeroField v-model="effect.amount" label="Change in HP, fixed" />
    </template>
    <ZeroField v-else-if="effect.kind === 'speed'" v-model="effect.feet" label="Change in feet" />
    <ZeroField v-else-if="effect.kind === 'pace'" v-model="effect.mph" label="Change in mph" fractions />
    <ZeroField v-else-if="effect.kind === 'cargo'" v-model="effect.tons" label="Change in tons" fractions />
    <ZeroField v-else-if="effect.kind === 'weight'" v-model="effect.lb" label="Pounds" fractions :min="0" />
    <template v-else-if="effect.kind === 'damage'">
      <ZeroField v-model="effect.dice" label="Extra dice" />
      <ZeroField v-model="effect.bonus" label="Bonus" />
    </template>
    <template v-else-if="effect.kind === 'handling'">
      <ZeroField v-model="effect.turns" label="Extra turns a round" :min="0" />
      <CheckField v-model="effect.halvesSpeed" class="level" label="May halve her speed in one round" />
    </template>
    <SelectField
      v-else-if="effect.kind === 'defence'"
      v-model="effect.defence"
      label="It becomes"
      :options="byWord(GRANTED_DEFENCES)"
    />
    <template v-else-if="effect.kind === 'save'">
      <SelectField v-model="effect.ability" label="Ability" :options="ABILITY_OPTIONS" />
      <ZeroField v-model="effect.amount" label="Bonus" />
    </template>
    <template v-else-if="effect.kind === 'regain'">
      <ZeroField v-model="effect.hp" label="HP regained" :min="1" />
      <SelectField v-model="effect.every" label="Every" :options="byWord(TIME_UNITS)" />
    </template>
    <ZeroField v-else-if="effect.kind === 'fixed-speed'" v-model="effect.feet" label="Speed, ft." :min="0" />
    <ZeroField v-else-if="effect.kind === 'crew'" v-model="effect.needs" label="Crew needed" :min="0" />
    <ZeroField v-else-if="effect.kind === 'to-hit'" v-model="effect.amount" label="Bonus to hit" />
    <ZeroField v-else-if="effect.kind === 'extra-actions'" v-model="effect.amount" label="Extra actions" :min="1" />
    <TextField v-else-if="effect.kind === 'slow'" v-model="effect.dice" label="Feet lost, in dice" />
    <ZeroField v-else-if="effect.kind === 'sweep'" v-model="effect.feet" label="Reach, ft." :min="0" />
    <ZeroField v-if="'dc' in effect" v-model="effect.dc" label="Save DC" :min="0" />
    <TextField
      v-if="effect.kind === 'extra-damage' || effect.kind === 'sweep'"
      v-model="effect.dice"
      label="Damage dice"
    />
    <SelectField
      v-if="'damageType' in effect"
      v-model="effect.damageType"
      label="Damage type"
      :options="byWord(DAMAGE_TYPES)"
    />
  </div>
</template>

<style scoped>
.level {
  align-self: end;
  padding-bottom: 6px;
}
</style>

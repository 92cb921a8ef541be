<script setup lang="ts">
import { TARGETS, type ModificationEffect } from '@shared/records/modifications'
import { TARGETS_OF } from '@shared/ships/modifications/blank-effects'
import ComponentFields from '../designs/ComponentFields.vue'
import CheckField from '../ui/CheckField.vue'
import { byWord } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import ZeroField from '../ui/ZeroField.vue'

const effect = defineModel<ModificationEffect>({ required: true })

const targets = byWord(TARGETS).map((option) =>
  option.value === 'weapon' ? { ...option, label: 'One chosen weapon' } : option,
)
</script>

<template>
  <ComponentFields v-if="effect.kind === 'component'" v-model="effect.component" />
  <div v-else-if="effect.kind === 'trait'" class="stack">
    <TextField v-model="effect.name" label="Name of the trait" />
    <TextField v-model="effect.text" label="What it does" multiline />
  </div>
  <div v-else class="fields">
    <SelectField
      v-if="'target' in effect"
      v-model="effect.target"
      label="Applies to"
      :options="targets.filter(({ value }) => TARGETS_OF[effect.kind]?.includes(value) ?? true)"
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
  </div>
</template>

<style scoped>
.level {
  align-self: end;
  padding-bottom: 6px;
}
</style>

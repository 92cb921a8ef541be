<script setup lang="ts">
import { isMainHull, type Component } from '@shared/records/designs'
import { ofKind } from '@shared/ships/designs/new-components'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import AttackFields from './AttackFields.vue'
import DefenceFields from './DefenceFields.vue'
import MovementFields from './MovementFields.vue'

const part = defineModel<Omit<Component, 'id'>>({ required: true })

const KINDS: { value: Component['kind']; label: string }[] = [
  { value: 'control', label: 'Control' },
  { value: 'movement', label: 'Movement' },
  { value: 'weapon', label: 'Weapon' },
  { value: 'ram', label: 'Ram' },
  { value: 'hull', label: 'Hull section' },
  { value: 'other', label: 'Other' },
]
</script>

<template>
  <div class="part stack">
    <div v-if="!isMainHull(part)" class="fields">
      <TextField v-model="part.name" label="Name" />
      <SelectField
        :model-value="part.kind"
        label="Kind"
        :options="KINDS"
        @update:model-value="Object.assign(part, ofKind($event))"
      />
    </div>
    <div class="fields">
      <NumberField v-model="part.ac" label="AC" :min="0" />
      <NumberField
        v-model="part.hp"
        label="HP"
        :min="1"
        :disabled="part.sharesHull"
        :placeholder="part.sharesHull ? 'Same as hull' : undefined"
      />
      <NumberField v-model="part.threshold" label="Threshold" :min="1" />
    </div>
    <MovementFields v-if="part.movement" v-model="part.movement" />
    <AttackFields v-if="part.attack" v-model="part.attack" />
    <DefenceFields v-model="part.defences" />
    <TextField v-model="part.text" label="Rules text" multiline />
  </div>
</template>

<style scoped>
.part {
  --field-width: 80px;
}
</style>

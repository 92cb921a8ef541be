<script setup lang="ts">
import { DAMAGE_TYPES, FACINGS, type Attack } from '@shared/records/designs'
import NumberField from '../ui/NumberField.vue'
import { byWord } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const attack = defineModel<Attack>({ required: true })
</script>

<template>
  <div class="fields">
    <NumberField v-model="attack.toHit" label="To hit" />
    <TextField
      :model-value="attack.damage ?? ''"
      label="Damage"
      placeholder="3d10"
      @update:model-value="attack.damage = $event || null"
    />
    <SelectField
      v-model="attack.damageType"
      label="Type"
      :options="[{ value: null, label: 'Not given' }, ...byWord(DAMAGE_TYPES)]"
    />
  </div>
  <div class="fields">
    <NumberField v-model="attack.range" label="Range, ft." :min="0" />
    <NumberField v-model="attack.longRange" label="Long range" :min="0" />
    <NumberField v-model="attack.minimumRange" label="Minimum range" :min="0" />
  </div>
  <div class="fields">
    <SelectField v-model="attack.facing" label="Facing" :options="byWord(FACINGS)" />
    <NumberField v-model="attack.actions" label="Actions to fire" :min="1" />
    <NumberField v-model="attack.crew" label="Gun crew" :min="0" />
  </div>
</template>

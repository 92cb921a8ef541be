<script setup lang="ts">
import { X } from '@lucide/vue'
import { DAMAGE_TYPES, FACINGS, type Attack } from '@shared/records/designs'
import AppButton from '../ui/AppButton.vue'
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
  <div v-for="(extra, place) in attack.extraDamage" :key="place" class="extra row">
    <TextField v-model="extra.dice" class="grow" label="Extra damage" />
    <SelectField
      v-model="extra.damageType"
      class="grow"
      label="Type of the extra damage"
      :options="byWord(DAMAGE_TYPES)"
    />
    <AppButton kind="quiet" :icon="X" label="Remove this extra damage" @click="attack.extraDamage!.splice(place, 1)" />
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

<style scoped>
.extra {
  align-items: end;
}
</style>

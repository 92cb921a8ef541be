<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { MEANS, MEDIA, type Movement } from '@shared/records/designs'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import NumberField from '../ui/NumberField.vue'
import { byWord } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import ZeroField from '../ui/ZeroField.vue'

const movement = defineModel<Movement>({ required: true })

const LOSSES = [
  { value: 'none', label: 'Only at 0 HP' },
  { value: 'steps', label: 'In steps' },
  { value: 'halves', label: 'Half at half HP' },
] as const

const loss = computed<(typeof LOSSES)[number]['value']>({
  get: () => (movement.value.loss === null ? 'none' : movement.value.loss === 'halves' ? 'halves' : 'steps'),
  set: (kind) =>
    (movement.value.loss = { none: null, halves: 'halves' as const, steps: { feet: 5, perDamage: 25 } }[kind]),
})
</script>

<template>
  <div class="fields">
    <NumberField v-model="movement.speed" label="Speed, ft." :min="0" />
    <NumberField v-model="movement.intoWind" label="Into the wind" :min="0" />
    <NumberField v-model="movement.withWind" label="With the wind" :min="0" />
  </div>
  <CheckField
    v-if="movement.ignoresWind !== undefined"
    v-model="movement.ignoresWind"
    label="The wind does not change its speed"
  />
  <div class="fields">
    <SelectField v-model="movement.means" label="Powered by" :options="byWord(MEANS)" />
    <SelectField v-model="movement.medium" label="Moves through" :options="byWord(MEDIA)" />
  </div>
  <div class="fields">
    <SelectField v-model="loss" label="Loses speed" :options="LOSSES" />
    <template v-if="movement.loss && movement.loss !== 'halves'">
      <ZeroField v-model="movement.loss.feet" label="Feet lost per step" :min="0" />
      <ZeroField v-model="movement.loss.perDamage" label="Damage per step" :min="1" />
    </template>
  </div>
  <div v-for="(tier, place) in movement.rowers" :key="place" class="tier row">
    <ZeroField v-model="tier.rowers" class="grow" label="With this many rowers" :min="0" />
    <ZeroField v-model="tier.speed" class="grow" label="Speed with them, ft." :min="0" />
    <AppButton kind="quiet" :icon="X" label="Remove this speed" @click="movement.rowers.splice(place, 1)" />
  </div>
  <div class="row spread">
    <CheckField v-model="movement.steers" label="Also steers the ship" />
    <AppButton
      v-if="movement.means === 'oars'"
      kind="quiet"
      :icon="Plus"
      @click="movement.rowers.push({ rowers: 10, speed: movement.speed ?? 0 })"
      >Add a speed for rowers</AppButton
    >
  </div>
</template>

<style scoped>
.tier {
  align-items: end;
}
</style>

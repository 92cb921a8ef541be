<script setup lang="ts">
import { capitalised } from '@shared/basics/text/words'
import { WIND_WORDS } from '@shared/ships/weather/words'
import { RAINS, SKIES, WINDS, type Weather } from '@shared/records/weather'
import { isStorm } from '@shared/ships/weather/weather'
import CheckField from '../ui/CheckField.vue'
import { byWord, type Option } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import ZeroField from '../ui/ZeroField.vue'
import { POINTS } from './points'

const CHOICES: { key: 'wind' | 'toward' | 'rain' | 'sky'; label: string; options: Option<string>[] }[] = [
  { key: 'wind', label: 'Wind', options: WINDS.map((value) => ({ value, label: capitalised(WIND_WORDS[value]) })) },
  { key: 'toward', label: 'Blowing to', options: POINTS },
  { key: 'rain', label: 'Rain', options: byWord(RAINS) },
  { key: 'sky', label: 'Sky', options: byWord(SKIES) },
]

const weather = defineModel<Weather>({ required: true })

/** Each change makes a new day's weather, so that a caller can send it as a command. */
function bound<Key extends keyof Weather>(
  key: Key,
): { modelValue: Weather[Key]; 'onUpdate:modelValue'(to: unknown): void } {
  return {
    modelValue: weather.value[key],
    'onUpdate:modelValue': (to) => (weather.value = { ...weather.value, [key]: to }),
  }
}
</script>

<!-- The slot takes more fields, which share the grid. -->
<template>
  <div class="fields">
    <SelectField v-for="{ key, label, options } in CHOICES" :key v-bind="bound(key)" :label :options />
    <ZeroField v-bind="bound('degrees')" label="°F above normal" />
    <CheckField v-if="isStorm(weather)" v-bind="bound('isTropical')" class="level" label="Tropical storm" />
    <slot />
  </div>
</template>

<style scoped>
.level {
  align-self: end;
  padding-bottom: var(--space-1);
}
</style>

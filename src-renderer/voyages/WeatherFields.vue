<script setup lang="ts">
import { capitalised } from '@shared/text/words'
import { COMPASS, COMPASS_WORDS } from '@shared/weather/compass'
import { RAINS, SKIES, WINDS, type Weather } from '@shared/weather/schema'
import { isStorm } from '@shared/weather/weather'
import CheckField from '../ui/CheckField.vue'
import { byWord } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import ZeroField from '../ui/ZeroField.vue'

const weather = defineModel<Weather>({ required: true })
const POINTS = COMPASS.map((value) => ({ value, label: capitalised(COMPASS_WORDS[value]) }))

function change(part: Partial<Weather>): void {
  weather.value = { ...weather.value, ...part }
}
</script>

<template>
  <div class="fields">
    <SelectField
      :model-value="weather.wind"
      label="Wind"
      :options="byWord(WINDS)"
      @update:model-value="change({ wind: $event })"
    />
    <SelectField
      :model-value="weather.toward"
      label="Blowing to"
      :options="POINTS"
      @update:model-value="change({ toward: $event })"
    />
    <SelectField
      :model-value="weather.rain"
      label="Rain"
      :options="byWord(RAINS)"
      @update:model-value="change({ rain: $event })"
    />
    <SelectField
      :model-value="weather.sky"
      label="Sky"
      :options="byWord(SKIES)"
      @update:model-value="change({ sky: $event })"
    />
    <ZeroField
      :model-value="weather.degrees"
      label="°F above normal"
      @update:model-value="change({ degrees: $event })"
    />
    <CheckField
      v-if="isStorm(weather)"
      class="level"
      :model-value="weather.isTropical"
      label="Tropical storm"
      @update:model-value="change({ isTropical: $event })"
    />
  </div>
</template>

<style scoped>
.level {
  align-self: end;
  padding-bottom: var(--space-1);
}
</style>

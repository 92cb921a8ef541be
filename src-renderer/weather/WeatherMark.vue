<script setup lang="ts">
import { Cloud, CloudDrizzle, CloudFog, CloudLightning, CloudRain, Sun, Tornado, Waves, Wind } from '@lucide/vue'
import { computed } from 'vue'
import type { Weather } from '@shared/records/weather'
import { isStorm } from '@shared/ships/weather/weather'
import { weatherWords } from '@shared/ships/weather/words'

const props = defineProps<{ weather: Weather }>()

const icon = computed(() => {
  const { wind, rain, sky, isTropical } = props.weather
  if (isStorm(props.weather)) return isTropical ? Tornado : CloudLightning
  if (sky === 'fog') return CloudFog
  if (rain !== 'none') return rain === 'heavy' ? CloudRain : CloudDrizzle
  if (wind === 'strong' || wind === 'calm') return wind === 'calm' ? Waves : Wind
  return sky === 'clear' ? Sun : Cloud
})
</script>

<template>
  <span class="weather icon-line" :class="{ harm: isStorm(weather) }">
    <component :is="icon" :size="15" :class="{ faded: !isStorm(weather) }" aria-hidden="true" />{{
      weatherWords(weather)
    }}
  </span>
</template>

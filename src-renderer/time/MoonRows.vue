<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import type { Calendar, Moon } from '@shared/basics/calendar/calendar'
import { moonAge } from '@shared/basics/calendar/moons'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'
import ZeroField from '../ui/ZeroField.vue'

/** `shown` is the calendar as it would be saved. */
const { shown } = defineProps<{ shown: Calendar }>()
const moons = defineModel<Moon[]>({ required: true })
/** By each moon's place: the days since it was new, if the GM has typed them. */
const ages = defineModel<(number | null)[]>('ages', { required: true })
const campaign = useCampaign()

function ageOf(place: number): string {
  const moon = shown.moons[place]
  return moon ? String(Math.round(moonAge(shown, moon, campaign.state.day) * 10) / 10) : ''
}

function remove(place: number): void {
  moons.value.splice(place, 1)
  ages.value.splice(place, 1)
}
</script>

<template>
  <div v-if="moons.length > 0" class="moons">
    <span v-for="heading in ['Moon', 'Days in its cycle', 'Days since new', '']" :key="heading" class="small faded">
      {{ heading }}
    </span>
    <template v-for="(moon, place) in moons" :key="place">
      <TextField v-model="moon.name" :label="`Name of moon ${place + 1}`" hide-label />
      <ZeroField v-model="moon.cycle" :label="`Days in the cycle of ${moon.name}`" hide-label fractions :min="1" />
      <NumberField
        :model-value="ages[place] ?? null"
        :label="`Days since ${moon.name} was new`"
        :placeholder="ageOf(place)"
        hide-label
        fractions
        :min="0"
        @update:model-value="ages[place] = $event"
      />
      <AppButton kind="quiet" :icon="Trash2" :label="`Delete ${moon.name}`" @click="remove(place)" />
    </template>
  </div>
</template>

<style scoped>
.moons {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 100px 100px auto;
  align-items: center;
  gap: var(--space-1) var(--space-2);
}
</style>

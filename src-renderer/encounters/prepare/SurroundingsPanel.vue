<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { uncapitalised } from '@shared/basics/text/words'
import { seasFigure, sightFigure } from '@shared/fights/encounters/explain'
import { shipOf } from '@shared/fights/encounters/fight'
import { flagshipOf } from '@shared/fights/encounters/standing'
import { isRough, roughDc, visibilityWordsOf } from '@shared/fights/encounters/surroundings'
import { weatherAbout } from '@shared/sea/voyages/voyages'
import { weatherWords } from '@shared/ships/weather/words'
import AppButton from '../../ui/AppButton.vue'
import CheckField from '../../ui/CheckField.vue'
import ExplainedFigure from '../../ui/ExplainedFigure.vue'
import { byWord } from '../../ui/options'
import PanelCard from '../../ui/PanelCard.vue'
import SelectField from '../../ui/SelectField.vue'
import WeatherFields from '../../weather/WeatherFields.vue'
import { useFight } from '../use-fight'
import FigureSetting from './FigureSetting.vue'
import WordsSetting from './WordsSetting.vue'
import { BOTTOMS } from '@shared/records/encounters'

const { fight, give } = useFight()
const encounter = computed(() => fight.value.encounter)
const underWay = computed(() => {
  const flagship = flagshipOf(fight.value)
  const ship = flagship && shipOf(fight.value, flagship)
  return ship && weatherAbout(fight.value.state, ship)
})
const sight = computed(() => sightFigure(fight.value))
const seas = computed(() => seasFigure(fight.value))
const type = 'encounter.edit'
const SEAS = [
  { value: null, label: 'Automatic' },
  { value: false, label: 'Not rough' },
  { value: true, label: 'Rough' },
]
</script>

<template>
  <PanelCard title="1. The surroundings">
    <template #actions
      ><AppButton :icon="Dices" @click="give({ type, weather: 'roll' })">Roll weather</AppButton></template
    >
    <div v-if="underWay && weatherWords(underWay) !== weatherWords(encounter.weather)" class="row">
      <p class="grow small faded">On her voyage today: {{ uncapitalised(weatherWords(underWay)) }}.</p>
      <AppButton @click="give({ type, weather: underWay })">Use that weather</AppButton>
    </div>
    <WeatherFields :model-value="encounter.weather" @update:model-value="give({ type, weather: $event })">
      <FigureSetting field="visibility" label="Visibility, ft." :placeholder="visibilityWordsOf(fight)" />
      <FigureSetting field="depth" label="Depth, ft." placeholder="Deep" />
      <SelectField
        :model-value="encounter.bottom"
        label="Sea bed"
        :options="byWord(BOTTOMS)"
        @update:model-value="give({ type, bottom: $event })"
      />
      <SelectField
        :model-value="encounter.roughSeas"
        label="Seas"
        :options="SEAS"
        @update:model-value="give({ type, roughSeas: $event })"
      />
      <FigureSetting v-if="isRough(fight)" field="pilotDc" label="DC to turn" :placeholder="String(roughDc(fight))" />
    </WeatherFields>
    <p class="small faded">
      Visibility <ExplainedFigure :why="sight.why">{{ sight.words }}</ExplainedFigure> · Seas
      <ExplainedFigure :why="seas.why">{{ seas.words }}</ExplainedFigure>
    </p>
    <CheckField
      :model-value="encounter.hasCover"
      label="Ships can hide (darkness or rocks)"
      @update:model-value="give({ type, hasCover: $event })"
    />
    <WordsSetting field="setting" label="What they see, hear and smell" />
  </PanelCard>
</template>

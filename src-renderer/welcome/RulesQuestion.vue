<script setup lang="ts">
import { PRESET_IDS, PRESETS, type PresetId } from '@shared/rulebooks/presets'
import CheckField from '../ui/CheckField.vue'
import RadioLines from '../ui/RadioLines.vue'

export interface RulesAnswer {
  book: PresetId
  extras: boolean
  gunpowder: boolean
}

const answer = defineModel<RulesAnswer>({ required: true })
const options = PRESET_IDS.map((value) => ({ value, label: PRESETS[value].name, hint: PRESETS[value].line }))
</script>

<template>
  <div class="stack">
    <RadioLines v-model="answer.book" label="Which rules do you play by?" :options />
    <CheckField
      v-model="answer.extras"
      class="ruled-above"
      label="Add Naval Combat and Far Side of Tairos"
      hint="They add weather, boarding, cannon, dockyards and morale."
    />
    <CheckField
      :model-value="!answer.gunpowder"
      label="No gunpowder"
      hint="No cannon or powder is sold. Boarding stays."
      @update:model-value="answer.gunpowder = !$event"
    />
  </div>
</template>

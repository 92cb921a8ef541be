<script setup lang="ts">
import type { OwnResult } from '@shared/records/hazards'
import { NO_TOLL, type HazardLosses } from '@shared/sea/hazards/terms'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'

const DICE = [
  { key: 'damage', label: 'Damage to each component' },
  { key: 'lost', label: 'Sailors lost' },
] as const
const FIGURES = [
  { key: 'quality', label: 'Quality lost' },
  { key: 'distancePercent', label: 'Distance sailed, %' },
] as const

defineProps<{ title: string; book: HazardLosses }>()
const result = defineModel<OwnResult>({ required: true })

function change(part: Partial<OwnResult>): void {
  result.value = { ...result.value, ...part }
}
</script>

<template>
  <fieldset class="inset stack">
    <legend class="eyebrow">{{ title }}</legend>
    <div class="toll">
      <TextField
        v-for="{ key, label } in DICE"
        :key
        :model-value="result[key] ?? ''"
        :label
        :placeholder="book[key]"
        @update:model-value="change({ [key]: $event || null })"
      />
      <NumberField
        v-for="{ key, label } in FIGURES"
        :key
        :model-value="result[key]"
        :label
        :min="0"
        :max="100"
        :placeholder="book[key]"
        @update:model-value="change({ [key]: $event })"
      />
    </div>
    <TextField
      :model-value="result.text"
      label="What happens, to read out"
      multiline
      @update:model-value="change({ text: $event })"
    />
    <div class="row spread">
      <CheckField
        :model-value="result.endsVoyage"
        label="The voyage ends"
        @update:model-value="change({ endsVoyage: $event })"
      />
      <AppButton @click="change({ ...NO_TOLL, text: result.text })">Make it harmless</AppButton>
    </div>
  </fieldset>
</template>

<style scoped>
.toll {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  gap: var(--space-3);
}
</style>

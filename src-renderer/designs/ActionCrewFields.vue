<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/basics/text/words'
import { MOST_ACTIONS } from '@shared/records/designs'
import SelectField from '../ui/SelectField.vue'
import ZeroField from '../ui/ZeroField.vue'

const least = defineModel<number[] | undefined>({ required: true })

const OPTIONS = Array.from({ length: MOST_ACTIONS + 1 }, (_, value) => ({
  value,
  label: value === 0 ? 'Not counted' : `Up to ${value}, by her crew`,
}))

const actions = computed({
  get: () => least.value?.length ?? 0,
  set(length) {
    const before = least.value ?? []
    least.value = length ? Array.from({ length }, (_, place) => before[place] ?? before.at(-1) ?? 1) : undefined
  },
})
</script>

<template>
  <div class="fields">
    <SelectField v-model="actions" label="Actions in a turn" :options="OPTIONS" />
    <ZeroField
      v-for="(crew, place) in least"
      :key="place"
      :model-value="crew"
      :label="`Crew for ${counted(place + 1, 'action')}`"
      :min="0"
      @update:model-value="least = least!.with(place, $event)"
    />
  </div>
</template>

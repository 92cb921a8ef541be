<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { capitalised } from '@shared/basics/text/words'
import { DAMAGE_TYPES, DEFENCES, type Component, type DamageType } from '@shared/records/designs'
import type { Defence } from '@shared/ships/designs/defences'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import { byWord } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

const defences = defineModel<Component['defences']>({ required: true })
const types = computed(() => DAMAGE_TYPES.filter((type) => defences.value?.[type]))

function set(type: DamageType, defence: Defence | undefined): void {
  const kept = Object.entries({ ...defences.value, [type]: defence }).filter(([, one]) => one)
  defences.value = kept.length > 0 ? Object.fromEntries(kept) : undefined
}

const others = computed(() =>
  DAMAGE_TYPES.filter((type) => !types.value.includes(type)).map((type) => ({
    label: capitalised(type),
    run: () => set(type, 'vulnerable'),
  })),
)
</script>

<!-- The damage types for which one component differs from the rest of the ship. -->
<template>
  <div class="stack tight">
    <div v-for="type in types" :key="type" class="row">
      <span class="grow">{{ capitalised(type) }} damage</span>
      <SelectField
        class="grow"
        :model-value="defences![type]!"
        :label="`Against ${type} damage`"
        hide-label
        :options="byWord(DEFENCES)"
        @update:model-value="set(type, $event)"
      />
      <AppButton
        kind="quiet"
        :icon="X"
        :label="`Remove the exception for ${type} damage`"
        @click="set(type, undefined)"
      />
    </div>
    <p v-if="others.length > 0">
      <ActionMenu label="Add a defence or weakness" :items="others"
        ><AppButton :icon="Plus">Add a defence or weakness</AppButton></ActionMenu
      >
    </p>
  </div>
</template>

<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { ref } from 'vue'
import { folded } from '@shared/basics/text/words'
import { LAYOUTS } from '@shared/papers/print/layouts'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import TextField from '../ui/TextField.vue'
import { presetsPreference, type Preset } from './print-options'

const props = defineProps<{ present: Omit<Preset, 'name'> }>()
const emit = defineEmits<{ close: []; use: [preset: Preset] }>()
const presets = presetsPreference()
const name = ref('')

const isSame = (preset: Preset): boolean => folded(preset.name) === folded(name.value)

function keep(): void {
  if (!name.value.trim()) return
  presets.value = [...presets.value.filter((preset) => !isSame(preset)), { ...props.present, name: name.value.trim() }]
  emit('close')
}

function rename(preset: Preset, typed: string): void {
  if (typed.trim()) preset.name = typed.trim()
}
</script>

<template>
  <AppDialog
    title="Presets"
    description="A layout and its options, for any campaign."
    @close="emit('close')"
    @submit="keep"
  >
    <TextField v-model="name" label="Save the current choices as" placeholder="Enemy deck" />
    <p v-if="presets.length > 0" class="eyebrow">Saved presets</p>
    <div v-for="(preset, place) in presets" :key="place" class="row">
      <input
        class="control grow"
        :value="preset.name"
        :aria-label="`Name of ${preset.name}`"
        @change="rename(preset, ($event.target as HTMLInputElement).value)"
      />
      <span class="layout small faded clipped">{{ LAYOUTS[preset.layout].label }}</span>
      <AppButton :aria-label="`Use ${preset.name}`" @click="(emit('use', preset), emit('close'))">Use</AppButton>
      <AppButton kind="quiet" :icon="Trash2" :label="`Delete ${preset.name}`" @click="presets.splice(place, 1)" />
    </div>
    <template #actions>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton kind="primary" type="submit" :disabled="!name.trim()">
        {{ presets.some(isSame) ? 'Replace preset' : 'Save preset' }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.layout {
  width: 90px;
}
</style>

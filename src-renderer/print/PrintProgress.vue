<script setup lang="ts">
import { counted } from '@shared/basics/text/words'
import type { PrintPurpose } from '@shared/campaign/bridge/print'
import type { PrintProgress } from '@shared/papers/print/printed'
import { bridge } from '../stores/bridge'
import AppButton from '../ui/AppButton.vue'

defineProps<{ label: string; purpose: PrintPurpose; progress: PrintProgress }>()
</script>

<template>
  <div class="progress paper row">
    <span class="figures">{{ label }}: {{ counted(progress.pages, 'page') }}</span>
    <!-- The progress of one long document cannot be measured. -->
    <progress
      class="grow"
      :aria-label="label"
      v-bind="progress.total > 1 ? { value: progress.done, max: progress.total } : {}"
    />
    <AppButton @click="bridge.cancelPrint(purpose)">Cancel</AppButton>
  </div>
</template>

<style scoped>
.progress {
  gap: var(--space-3);
  padding: var(--space-2) var(--space-3);
  box-shadow: var(--float);
}

progress {
  height: var(--space-2);
  overflow: hidden;
  border-radius: var(--radius);
  appearance: none;
}

progress::-webkit-progress-bar {
  background: var(--wash);
}

progress::-webkit-progress-value,
progress:indeterminate::-webkit-progress-bar {
  background: var(--focus);
}
</style>

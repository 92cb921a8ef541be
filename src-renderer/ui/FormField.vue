<script setup lang="ts">
import { useId } from 'vue'

export interface FieldProps {
  label: string
  /** For a field whose column or row already names it on screen. */
  hideLabel?: boolean
  hint?: string
  error?: string
}

defineProps<FieldProps>()
const id = useId()
</script>

<template>
  <div class="field">
    <label :for="id" :class="{ unseen: hideLabel }">{{ label }}</label>
    <slot :id="id" :aria-invalid="Boolean(error)" :aria-describedby="error || hint ? `${id}-note` : undefined" />
    <p v-if="error || hint" :id="`${id}-note`" class="small" :class="error ? 'harm' : 'faded'">{{ error || hint }}</p>
  </div>
</template>

<style scoped>
.field {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 3px;
  min-width: 0;
}

label {
  color: var(--faded);
  font-size: var(--text-s);
  font-weight: 500;
}
</style>

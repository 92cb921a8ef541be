<script setup lang="ts" generic="Value">
import { useId } from 'vue'
import type { Option } from './options'

defineProps<{ label: string; hideLabel?: boolean; options: readonly Option<Value>[] }>()
const value = defineModel<Value>({ required: true })
const name = useId()
</script>

<template>
  <fieldset>
    <legend :class="{ unseen: hideLabel }">{{ label }}</legend>
    <div class="segments">
      <label v-for="option in options" :key="String(option.value)">
        <input v-model="value" type="radio" :name :value="option.value" :disabled="option.disabled" />
        {{ option.label }}
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  position: relative;
}

legend {
  margin-bottom: 3px;
  padding: 0;
  color: var(--faded);
  font-size: var(--text-s);
  font-weight: 500;
}

.segments {
  display: flex;
  height: var(--control);
  padding: 2px;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--wash);
}

label {
  position: relative;
  display: grid;
  flex: 1 1 auto;
  padding: 0 var(--space-3);
  border-radius: var(--space-1);
  color: var(--faded);
  font-weight: 500;
  white-space: nowrap;
  place-items: center;
}

input[type='radio'] {
  position: absolute;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}

label:has(:checked) {
  background: var(--field);
  color: var(--ink);
  box-shadow: 0 0 0 1px var(--edge);
}

label:has(:disabled) {
  opacity: 0.5;
}

label:has(:focus-visible) {
  outline: 2px solid var(--focus);
}
</style>

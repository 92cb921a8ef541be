<script setup lang="ts" generic="Value">
import { useId } from 'vue'
import type { Option } from './options'
import RadioChoice from './RadioChoice.vue'

defineProps<{ label: string; hideLabel?: boolean; options: readonly Option<Value>[] }>()
const value = defineModel<Value>({ required: true })
const name = useId()
</script>

<template>
  <fieldset>
    <legend :class="{ unseen: hideLabel }">{{ label }}</legend>
    <div class="segments">
      <RadioChoice
        v-for="option in options"
        :key="String(option.value)"
        v-model="value"
        :name
        :value="option.value"
        :disabled="option.disabled"
      >
        {{ option.label }}
      </RadioChoice>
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
  flex: 1 1 auto;
  padding: 0 var(--space-3);
  border-radius: var(--space-1);
  color: var(--faded);
  font-weight: 500;
  white-space: nowrap;
  place-items: center;
}

label:has(:checked) {
  background: var(--field);
  color: var(--ink);
  box-shadow: 0 0 0 1px var(--edge);
}
</style>

<script setup lang="ts" generic="Value">
import { useId } from 'vue'

defineProps<{ label: string; options: readonly { value: Value; label: string; hint: string }[] }>()
const chosen = defineModel<Value>({ required: true })
const name = useId()
</script>

<!-- A few choices, with a line about each. -->
<template>
  <fieldset>
    <legend>{{ label }}</legend>
    <div class="choices">
      <label v-for="option in options" :key="String(option.value)" class="choice">
        <input v-model="chosen" type="radio" :name :value="option.value" />
        <span>
          {{ option.label }}
          <span class="hint small faded">{{ option.hint }}</span>
        </span>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
legend {
  margin-bottom: var(--space-2);
  padding: 0;
  font-weight: 600;
}

.choices {
  display: grid;
  gap: var(--space-2);
}

.choice {
  display: flex;
  gap: var(--space-2);
  cursor: pointer;
}

input {
  align-self: start;
  margin-top: 2px;
}

.hint {
  display: block;
}
</style>

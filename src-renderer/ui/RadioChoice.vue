<script setup lang="ts" generic="Value">
defineProps<{ name: string; value: Value; disabled?: boolean }>()
const chosen = defineModel<Value>({ required: true })
</script>

<!-- A radio button that shows only its slot. Its group says how a chosen one looks. -->
<template>
  <label>
    <input v-model="chosen" type="radio" :name :value :disabled />
    <slot />
  </label>
</template>

<style scoped>
label {
  position: relative;
  display: grid;
}

input[type='radio'] {
  position: absolute;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}

label:has(:disabled) {
  opacity: 0.5;
}

label:has(:focus-visible) {
  outline: 2px solid var(--focus);
}
</style>

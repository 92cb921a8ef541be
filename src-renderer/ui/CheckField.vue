<script setup lang="ts">
defineProps<{ label: string; hint?: string; disabled?: boolean }>()
const checked = defineModel<boolean>({ required: true })
</script>

<template>
  <label class="check">
    <input v-model="checked" type="checkbox" :disabled />
    <span>
      {{ label }}
      <span v-if="hint" class="hint small faded">{{ hint }}</span>
    </span>
  </label>
</template>

<style scoped>
.check {
  display: flex;
  gap: var(--space-2);
  cursor: pointer;
}

input {
  margin-top: 2px;
}

.hint {
  display: block;
}

.row > .check + .check {
  margin-left: var(--space-2);
}
</style>

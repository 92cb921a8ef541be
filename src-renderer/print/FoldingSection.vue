<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue'

defineProps<{ title: string; summary: string; open: boolean }>()
defineEmits<{ toggle: [] }>()
</script>

<template>
  <section class="paper" :class="{ open }">
    <button type="button" class="row" :aria-expanded="open" @click="$emit('toggle')">
      <component :is="open ? ChevronDown : ChevronRight" :size="15" class="faded" aria-hidden="true" />
      <b>{{ title }}</b>
      <span class="grow clipped small faded" :title="summary">{{ summary }}</span>
    </button>
    <div v-if="open" class="body stack scrolls"><slot /></div>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
}

.open {
  flex: 1;
  min-height: 0;
}

button {
  flex: none;
  height: var(--control);
  padding: 0 var(--space-3) 0 var(--space-2);
  border: 0;
  border-radius: var(--radius-l);
  background: none;
  color: inherit;
  font: inherit;
  text-align: right;
  cursor: pointer;
}

b {
  font-weight: 600;
}

.body {
  border-top: 1px solid var(--rule);
}
</style>

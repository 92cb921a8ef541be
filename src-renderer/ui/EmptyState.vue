<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; title: string; text: string }>()
</script>

<!-- An empty screen says what to do next; the slot holds the button that does it. -->
<template>
  <div class="empty stack">
    <component :is="icon" :size="34" :stroke-width="1.25" class="faded" aria-hidden="true" />
    <h2>{{ title }}</h2>
    <p class="faded">{{ text }}</p>
    <div v-if="$slots.default" class="row"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  max-width: 420px;
  margin-inline: auto;
  padding: var(--space-6) var(--space-4);
  text-align: center;
  text-wrap: balance;
}
</style>

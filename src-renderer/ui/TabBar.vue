<script setup lang="ts">
import { RouterLink } from 'vue-router'

defineProps<{ label: string; tabs: readonly { label: string; to: string }[] }>()
</script>

<template>
  <nav class="tabs" :aria-label="label">
    <RouterLink v-for="tab in tabs" :key="tab.to" :to="tab.to">{{ tab.label }}</RouterLink>
  </nav>
</template>

<style scoped>
.tabs {
  display: flex;
  gap: var(--space-5);
  margin: calc(-1 * var(--space-1)) 0 -1px;
}

a {
  padding: var(--space-1) 0 var(--space-2);
  border-bottom: 2px solid transparent;
  color: var(--faded);
  font-weight: 500;
  text-decoration: none;
  white-space: nowrap;
}

a:hover {
  color: var(--ink);
}

a[aria-current='page'] {
  border-color: var(--accent);
  color: var(--ink);
}
</style>

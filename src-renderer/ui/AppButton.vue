<script setup lang="ts">
import type { Component } from 'vue'
import { RouterLink } from 'vue-router'

const { kind = 'plain', type = 'button' } = defineProps<{
  kind?: 'primary' | 'plain' | 'quiet'
  type?: 'button' | 'submit'
  icon?: Component
  /** For a button that shows only its icon. */
  label?: string
  /** Makes it a link to a screen. */
  to?: string
}>()
</script>

<template>
  <component
    :is="to ? RouterLink : 'button'"
    v-bind="to ? { to } : { type }"
    class="button"
    :class="[kind, { square: !$slots.default }]"
    :aria-label="label"
    :title="label"
  >
    <component :is="icon" v-if="icon" :size="16" aria-hidden="true" />
    <slot />
  </component>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  height: var(--control);
  padding: 0 var(--space-3);
  border: 1px solid transparent;
  border-radius: var(--radius);
  color: inherit;
  font: 500 var(--text-m) var(--plain);
  text-decoration: none;
  vertical-align: middle;
  white-space: nowrap;
}

.square {
  width: var(--control);
  padding: 0;
}

.plain {
  border-color: var(--edge);
  background: var(--paper);
  color: var(--ink);
}

.plain:hover,
.quiet:hover {
  background: color-mix(in srgb, currentColor 9%, transparent);
}

.primary {
  background: var(--accent-fill);
  color: var(--on-accent);
}

.primary:hover {
  filter: brightness(1.12);
}

.button:disabled {
  opacity: 0.45;
  cursor: default;
  filter: none;
}
</style>

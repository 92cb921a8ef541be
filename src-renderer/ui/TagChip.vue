<script setup lang="ts">
const { tone = 'plain' } = defineProps<{ tone?: 'plain' | 'good' | 'caution' | 'harm' }>()
</script>

<template>
  <span class="tag" :class="`is-${tone}`"><slot /></span>
</template>

<style scoped>
.tag {
  display: inline-block;
  flex: none;
  padding: 1px var(--space-2);
  border-radius: var(--radius-l);
  background: color-mix(in srgb, var(--faded) 12%, transparent);
  color: var(--faded);
  font: 600 var(--text-xs) / 1.6 var(--plain);
  white-space: nowrap;
  box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 18%, transparent);
}

.is-good {
  background: var(--good-wash);
  color: var(--good);
}

.is-caution {
  background: var(--caution-wash);
  color: var(--caution);
}

.is-harm {
  background: var(--accent-wash);
  color: var(--accent);
}
</style>

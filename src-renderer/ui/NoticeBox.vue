<script setup lang="ts">
const { tone = 'plain' } = defineProps<{ tone?: 'plain' | 'good' | 'caution' | 'harm' }>()
</script>

<template>
  <div class="notice" :class="`is-${tone}`" :role="tone === 'harm' ? 'alert' : undefined"><slot /></div>
</template>

<style scoped>
.notice {
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--wash);
  box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--tone, var(--edge)) 24%, transparent);
}

.is-good {
  --tone: var(--good);
  background: var(--good-wash);
}

.is-caution {
  --tone: var(--caution);
  background: var(--caution-wash);
}

.is-harm {
  --tone: var(--accent);
  background: var(--accent-wash);
  color: var(--accent);
}
</style>

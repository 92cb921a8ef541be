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
}

.is-good {
  background: var(--good-wash);
}

.is-caution {
  background: var(--caution-wash);
}

.is-harm {
  background: var(--accent-wash);
  color: var(--accent);
}
</style>

<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import type { Difference } from '@shared/ships/ship/differences'

defineProps<{ changes: readonly Difference[] }>()
</script>

<template>
  <dl v-if="changes.length > 0" class="changes">
    <template v-for="change in changes" :key="change.label">
      <dt class="faded">{{ change.label }}</dt>
      <dd>
        <span class="faded">{{ change.from }}</span>
        <ArrowRight :size="13" class="faded" role="img" aria-label="becomes" />
        <b>{{ change.to }}</b>
      </dd>
    </template>
  </dl>
</template>

<style scoped>
.changes {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 2px var(--space-3);
  font-variant-numeric: tabular-nums;
}

dd {
  text-align: right;
}

svg {
  margin: 0 var(--space-1) -2px;
}
</style>

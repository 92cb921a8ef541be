<script setup lang="ts">
import { computed } from 'vue'
import type { Finding } from '@shared/papers/interchange/found'
import { sourceLines } from '@shared/papers/interchange/original'
import PanelCard from '../ui/PanelCard.vue'

const props = defineProps<{ original: string; findings: readonly Finding[] }>()
const lines = computed(() => sourceLines(props.original, props.findings))
</script>

<template>
  <PanelCard
    title="Source"
    :hint="lines.some(({ isDoubtful }) => isDoubtful) ? 'The lines to check are marked.' : undefined"
  >
    <div class="source small">
      <component :is="isDoubtful ? 'mark' : 'div'" v-for="({ text, isDoubtful }, place) in lines" :key="place">{{
        text
      }}</component>
    </div>
  </PanelCard>
</template>

<style scoped>
.source {
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}

.source > * {
  display: block;
  min-height: 0.6lh;
  margin-inline: calc(-1 * var(--space-2));
  padding-inline: var(--space-2);
}

mark {
  background: var(--caution-wash);
  color: inherit;
  box-shadow: inset 3px 0 var(--caution);
}
</style>

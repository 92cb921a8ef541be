<script setup lang="ts">
import { ref } from 'vue'
import { canFold } from './folding'

defineProps<{ title: string }>()
const isOpen = ref(false)
</script>

<!-- What is in it is not drawn until it is opened. -->
<template>
  <details @toggle="isOpen = ($event.target as HTMLDetailsElement).open">
    <summary class="eyebrow" @click="canFold(($event.target as Element).closest('details')) || $event.preventDefault()">
      {{ title }}
    </summary>
    <div v-if="isOpen" class="stack"><slot /></div>
  </details>
</template>

<style scoped>
summary {
  padding-block: var(--space-1);
  cursor: pointer;
}

div {
  padding-top: var(--space-1);
}
</style>

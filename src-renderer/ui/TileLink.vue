<script setup lang="ts">
import { RouterLink } from 'vue-router'

defineProps<{ to: string }>()
</script>

<!-- A tile's name, which makes the whole tile a link. The tile is `paper`, and positioned. -->
<template>
  <RouterLink class="tile-link" :to draggable="false"><slot /></RouterLink>
</template>

<style scoped>
.tile-link {
  outline: 0;
  color: inherit;
  text-decoration: none;
}

.tile-link::after {
  position: absolute;
  border: 1px solid transparent;
  border-radius: var(--radius-l);
  content: '';
  inset: 0;
}

.tile-link:hover::after {
  border-color: var(--edge);
}

.tile-link:focus-visible::after {
  outline: 2px solid var(--focus);
  outline-offset: -2px;
}
</style>

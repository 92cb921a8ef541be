<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef } from 'vue'

const props = defineProps<{ label: string; count: number; rowHeight: number }>()
const scroller = useTemplateRef('scroller')

/** The virtualiser lays out all that it is told of, in view or not, so it is told of rows in blocks. */
const BLOCK = 8

const virtualizer = useVirtualizer(
  computed(() => ({
    count: Math.ceil(props.count / BLOCK),
    getScrollElement: () => scroller.value,
    estimateSize: () => BLOCK * props.rowHeight,
    overscan: 1,
  })),
)

const rows = computed(() =>
  virtualizer.value
    .getVirtualItems()
    .flatMap(({ index }) => Array.from({ length: BLOCK }, (_, row) => index * BLOCK + row))
    .filter((index) => index < props.count),
)
</script>

<!-- Rows of one height, of which only those in view exist. The slot gets each one's index. -->
<template>
  <div ref="scroller" class="scroller scrolls" role="group" :aria-label="label" tabindex="0">
    <ul :style="{ height: `${count * rowHeight}px` }">
      <li
        v-for="index in rows"
        :key="index"
        :style="{ height: `${rowHeight}px`, translate: `0 ${index * rowHeight}px` }"
      >
        <slot :index />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.scroller {
  contain: strict;
}

ul {
  position: relative;
}

li {
  position: absolute;
  top: 0;
  width: 100%;
}

li > :deep(button) {
  width: 100%;
  height: 100%;
  outline-offset: -2px;
}

li > :deep(button:hover) {
  background: var(--wash);
}
</style>

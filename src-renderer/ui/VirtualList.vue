<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef } from 'vue'

const props = defineProps<{ label: string; count: number; rowHeight: number }>()
const scroller = useTemplateRef('scroller')

/** The virtualiser lays out every row whenever their number changes, so it is told of them a block at a time. */
const BLOCK = 1024
const blocks = computed(() => Math.ceil(props.count / BLOCK))

const virtualizer = useVirtualizer(
  computed(() => ({
    count: blocks.value * BLOCK,
    getScrollElement: () => scroller.value,
    estimateSize: () => props.rowHeight,
    overscan: 6,
  })),
)

const rows = computed(() => virtualizer.value.getVirtualItems().filter((row) => row.index < props.count))
</script>

<!-- Rows of one height, of which only those in view exist. The slot gets each one's index. -->
<template>
  <div ref="scroller" class="scroller" role="group" :aria-label="label" tabindex="0">
    <ul :style="{ height: `${count * rowHeight}px` }">
      <li v-for="row in rows" :key="row.index" :style="{ height: `${rowHeight}px`, translate: `0 ${row.start}px` }">
        <slot :index="row.index" />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.scroller {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
  contain: strict;
  outline-offset: -2px;
}

ul {
  position: relative;
}

li {
  position: absolute;
  top: 0;
  width: 100%;
}
</style>

<script setup lang="ts">
import { computed, onMounted, onUnmounted, ref, useTemplateRef } from 'vue'
import type { Shown } from './pdf-preview'
import PdfPage from './PdfPage.vue'

const props = defineProps<{ shown: Shown }>()
const scroller = useTemplateRef('scroller')
const view = ref({ width: 0, height: 0 })
const top = ref(0)

const observer = new ResizeObserver(([entry]) => {
  view.value = { width: entry!.contentRect.width, height: entry!.contentRect.height }
})
onMounted(() => observer.observe(scroller.value!))
onUnmounted(() => observer.disconnect())

/** The gap below each page: --space-4. */
const GAP = 16
const pitch = computed(() => view.value.width / props.shown.shape + GAP)

const inView = computed(() => {
  if (view.value.width === 0) return []
  const first = Math.floor(top.value / pitch.value)
  const end = Math.min(props.shown.pages, Math.ceil((top.value + view.value.height) / pitch.value))
  return Array.from({ length: Math.max(0, end - first) }, (_, index) => first + index)
})
</script>

<!-- Only the pages in view exist, however long the PDF. -->
<template>
  <div
    ref="scroller"
    class="scroller"
    role="group"
    aria-label="Preview"
    tabindex="0"
    @scroll="top = scroller!.scrollTop"
  >
    <div class="pages" :style="{ height: `${shown.pages * pitch}px` }">
      <div
        v-for="index in inView"
        :key="index"
        class="page"
        :style="{ top: `${index * pitch}px`, height: `${pitch}px` }"
      >
        <PdfPage :pdf="shown.pdf" :number="index + 1" :width="view.width" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
  scrollbar-gutter: stable;
}

.pages {
  position: relative;
}

.page {
  position: absolute;
  width: 100%;
}
</style>

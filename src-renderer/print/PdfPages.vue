<script setup lang="ts">
import { computed, onMounted, onUnmounted, ref, useTemplateRef, watch } from 'vue'
import type { Shown } from './pdf-preview'
import PdfPage from './PdfPage.vue'

const props = defineProps<{ shown: Shown; zoom: number }>()
const scroller = useTemplateRef('scroller')
const view = ref({ width: 0, height: 0 })
const top = ref(0)

const observer = new ResizeObserver(([entry]) => {
  view.value = { width: entry!.contentRect.width, height: entry!.contentRect.height }
})
onMounted(() => observer.observe(scroller.value!))
onUnmounted(() => observer.disconnect())

/** The gap between pages: --space-4. */
const GAP = 16

const width = computed(() => view.value.width * props.zoom)

// The same place stays at the top of the view.
watch(
  () => props.zoom,
  (now, before) => (scroller.value!.scrollTop = (top.value * now) / before),
  { flush: 'post' },
)

/** A prep pack has both upright and sideways pages. */
const places = computed(() => {
  let end = 0
  return props.shown.pages.map(({ shape }, index) => {
    const place = { number: index + 1, top: end, height: width.value / shape }
    end += place.height + GAP
    return place
  })
})
const length = computed(() => places.value.at(-1)!.top + places.value.at(-1)!.height)

const inView = computed(() =>
  places.value.filter((place) => place.top + place.height > top.value && place.top < top.value + view.value.height),
)
</script>

<!-- Only the pages in view exist, however long the PDF. -->
<template>
  <div
    ref="scroller"
    class="scrolls"
    role="group"
    aria-label="Preview"
    tabindex="0"
    @scroll="top = scroller!.scrollTop"
  >
    <div class="pages" :style="{ width: `${zoom * 100}%`, height: `${length}px` }">
      <PdfPage
        v-for="place in inView"
        :key="place.number"
        class="page"
        :style="{ top: `${place.top}px`, height: `${place.height}px` }"
        :pdf="shown.pdf"
        :number="place.number"
        :width
      />
    </div>
  </div>
</template>

<style scoped>
.scrolls {
  scrollbar-gutter: stable;
}

.pages {
  position: relative;
}

.page {
  position: absolute;
  width: 100%;
  outline: 1px solid var(--rule);
  outline-offset: -1px;
  background: var(--field);
  box-shadow: var(--lift);
}
</style>

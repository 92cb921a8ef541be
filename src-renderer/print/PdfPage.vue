<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import { drawPage } from './draw-page'
import type { Pdf } from './pdf-preview'

const props = defineProps<{ pdf: Pdf; number: number; width: number }>()
const canvas = useTemplateRef('canvas')
const isDrawn = ref(false)

/** Small type needs more than one dot to the pixel. */
const LEAST_DENSITY = 2

watch(
  () => [props.pdf, props.number, props.width] as const,
  async ([pdf, number, width], _, onCleanup) => {
    const stale = new AbortController()
    onCleanup(() => stale.abort())
    isDrawn.value = false
    try {
      // Drawn out of sight and then copied, so that the page never flashes blank between two PDFs.
      const draft = await drawPage(pdf, number, () => width * Math.max(LEAST_DENSITY, devicePixelRatio), stale.signal)
      stale.signal.throwIfAborted()
      const dots = Math.round(width * devicePixelRatio)
      const size = { width: dots, height: Math.round((dots * draft.height) / draft.width) }
      const pen = Object.assign(canvas.value!, size).getContext('2d')!
      // Left to shrink it, the browser would drop hairlines.
      pen.imageSmoothingQuality = 'high'
      pen.drawImage(draft, 0, 0, size.width, size.height)
      isDrawn.value = true
    } catch (error) {
      if (!stale.signal.aborted) throw error
    }
  },
  { immediate: true },
)
</script>

<template>
  <canvas ref="canvas" role="img" :aria-label="`Page ${number}`" :aria-busy="!isDrawn" />
</template>

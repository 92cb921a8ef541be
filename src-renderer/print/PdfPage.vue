<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import type { Pdf } from './pdf-preview'

const props = defineProps<{ pdf: Pdf; number: number; width: number }>()
const canvas = useTemplateRef('canvas')
const isDrawn = ref(false)

/** Small type needs more than one dot to the pixel. */
const LEAST_DENSITY = 2

watch(
  () => [props.pdf, props.number, props.width] as const,
  async ([pdf, number, width], _, onCleanup) => {
    let isStale = false
    let drawing: { cancel(): void; promise: Promise<void> } | undefined
    onCleanup(() => {
      isStale = true
      drawing?.cancel()
    })
    isDrawn.value = false
    try {
      const page = await pdf.getPage(number)
      if (isStale) return
      const dots = width * Math.max(LEAST_DENSITY, devicePixelRatio)
      const viewport = page.getViewport({ scale: dots / page.getViewport({ scale: 1 }).width })
      // Drawn out of sight and then copied, so that the page never flashes blank between two PDFs.
      const size = { width: Math.round(viewport.width), height: Math.round(viewport.height) }
      const draft = Object.assign(document.createElement('canvas'), size)
      drawing = page.render({ canvas: draft, viewport })
      await drawing.promise
      if (isStale) return
      Object.assign(canvas.value!, size).getContext('2d')!.drawImage(draft, 0, 0)
      isDrawn.value = true
    } catch (error) {
      if (!isStale) throw error
    }
  },
  { immediate: true },
)
</script>

<template>
  <canvas ref="canvas" role="img" :aria-label="`Page ${number}`" :aria-busy="!isDrawn" />
</template>

<style scoped>
canvas {
  display: block;
  width: 100%;
  height: calc(100% - var(--space-4));
  border: 1px solid var(--rule);
  background: var(--field);
  box-shadow: var(--lift);
}
</style>

<script setup lang="ts">
import { ref } from 'vue'

defineOptions({ inheritAttrs: false })
const { tag = 'div' } = defineProps<{
  tag?: string
  /** Its guessed height, in pixels. */ height: number
  atOnce: boolean
}>()
const isNear = ref(false)
</script>

<!-- Holds a place for its slot, which is made only once it comes near the view. A long list then opens as fast as a short one. -->
<template>
  <slot v-if="atOnce || isNear" />
  <component
    :is="tag"
    v-else
    v-bind="$attrs"
    :style="{ height: `${height}px`, contentVisibility: 'auto' }"
    @contentvisibilityautostatechange="isNear = !$event.skipped"
  />
</template>

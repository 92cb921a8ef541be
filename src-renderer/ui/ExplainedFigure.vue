<script setup lang="ts">
import { ref, useTemplateRef, watchPostEffect } from 'vue'
import { landmarkOf } from './landmark'

defineProps<{ why: string }>()
const isShown = ref(false)
const figure = useTemplateRef('figure')
const tip = useTemplateRef('tip')

watchPostEffect(() => tip.value?.showPopover({ source: figure.value! }))
</script>

<!-- The browser's own popover, made only while it shows, so that a table can have hundreds. -->
<template>
  <span
    v-if="why"
    ref="figure"
    class="explained"
    tabindex="0"
    :aria-description="why"
    @pointerenter="isShown = true"
    @pointerleave="isShown = false"
    @focus="isShown = figure!.matches(':focus-visible, :hover')"
    @blur="isShown = false"
  >
    <slot />
    <Teleport v-if="isShown" :to="landmarkOf(figure!)">
      <span ref="tip" class="tip" role="tooltip" popover="hint">{{ why }}</span>
    </Teleport>
  </span>
  <slot v-else />
</template>

<style scoped>
.explained {
  text-decoration: underline dotted var(--edge) 1px;
  text-underline-offset: 3px;
  cursor: help;
}

.tip {
  width: max-content;
  max-width: 320px;
  margin: var(--space-1);
  padding: var(--space-1) var(--space-2);
  border: 0;
  border-radius: var(--radius);
  background: var(--spine);
  color: var(--on-spine);
  font: var(--text-s) / 1.45 var(--plain);
  box-shadow: var(--float);
  pointer-events: none;
  white-space: pre-line;
  position-area: top;
  position-try-fallbacks: flip-block;
}
</style>

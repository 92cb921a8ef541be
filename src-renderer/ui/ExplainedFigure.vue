<script setup lang="ts">
import { TooltipContent, TooltipPortal, TooltipRoot, TooltipTrigger } from 'reka-ui'

defineProps<{ why: string }>()
</script>

<template>
  <TooltipRoot v-if="why">
    <TooltipTrigger as="span" class="explained" tabindex="0"><slot /></TooltipTrigger>
    <TooltipPortal>
      <TooltipContent class="tip" :side-offset="4">{{ why }}</TooltipContent>
    </TooltipPortal>
  </TooltipRoot>
  <slot v-else />
</template>

<style scoped>
.explained {
  text-decoration: underline dotted var(--edge) 1px;
  text-underline-offset: 3px;
  cursor: help;
}
</style>

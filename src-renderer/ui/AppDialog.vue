<script setup lang="ts">
import { X } from '@lucide/vue'
import { DialogContent, DialogDescription, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { nextTick, useTemplateRef } from 'vue'
import AppButton from './AppButton.vue'

const { width = 460 } = defineProps<{ title: string; description?: string; width?: number }>()
const emit = defineEmits<{ close: []; submit: [] }>()
const body = useTemplateRef('body')

/** A body with nothing to focus must still scroll by keyboard. It waits, so as not to take the first focus. */
async function letScroll(): Promise<void> {
  await nextTick()
  if (body.value && !body.value.querySelector('input, select, textarea, button, a, summary')) body.value.tabIndex = 0
}
</script>

<!-- Shown with v-if. A click outside does not close it, so that nothing half-typed is lost. -->
<template>
  <DialogRoot open @update:open="emit('close')">
    <DialogPortal>
      <DialogOverlay class="veil">
        <DialogContent
          as-child
          v-bind="description ? {} : { 'aria-describedby': undefined }"
          @interact-outside.prevent
          @open-auto-focus="letScroll"
        >
          <div class="dialog paper" :style="{ width: `${width}px` }">
            <form @submit.prevent="emit('submit')">
              <div class="head">
                <DialogTitle>{{ title }}</DialogTitle>
                <DialogDescription v-if="description" class="faded">{{ description }}</DialogDescription>
              </div>
              <div ref="body" class="body stack"><slot /></div>
              <div v-if="$slots.actions" class="actions row"><slot name="actions" /></div>
            </form>
            <AppButton class="close" kind="quiet" :icon="X" label="Close" @click="emit('close')" />
          </div>
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
.dialog {
  position: relative;
  display: flex;
  max-width: 100%;
  max-height: 100%;
  border-color: var(--float-edge);
  outline: 0;
  box-shadow: var(--float);
}

form {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}

.head {
  padding: var(--space-4) var(--space-5) var(--space-2);
}

.head h2 {
  margin-bottom: 2px;
  padding-right: var(--control);
}

.head p {
  text-wrap: pretty;
}

.body {
  padding: var(--space-2) calc(var(--space-5) - var(--scrollbar)) var(--space-4) var(--space-5);
  overflow-y: auto;
  scrollbar-gutter: stable;
}

.actions {
  justify-content: flex-end;
  padding: var(--space-3) var(--space-5);
  border-top: 1px solid var(--rule);
}

.close {
  position: absolute;
  top: 10px;
  right: var(--space-3);
}
</style>

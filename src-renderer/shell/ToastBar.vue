<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue'
import { useCampaignFile } from '../stores/campaign-file'
import { step } from '../stores/send'
import { useToasts } from '../stores/toasts'
import AppButton from '../ui/AppButton.vue'

const toasts = useToasts()
const files = useCampaignFile()
</script>

<template>
  <div class="dock" role="status" aria-live="polite">
    <div v-if="toasts.toast" class="toast row" :class="{ warning: toasts.toast.isWarning }">
      <TriangleAlert v-if="toasts.toast.isWarning" :size="18" aria-hidden="true" />
      <p class="grow">{{ toasts.toast.text }}</p>
      <AppButton v-if="toasts.toast.canUndo && files.file" kind="quiet" class="undo" @click="step('undo')"
        >Undo that</AppButton
      >
      <AppButton kind="quiet" :icon="X" label="Dismiss" @click="toasts.dismiss" />
    </div>
  </div>
</template>

<style scoped>
.dock {
  position: fixed;
  z-index: 20;
  right: var(--space-4);
  bottom: var(--space-3);
  pointer-events: none;
}

/* Above a dialog, not over its buttons. */
body:has(.veil) .dock {
  top: var(--space-1);
  bottom: auto;
}

body:has(.veil) .toast {
  max-width: calc(100vw - 2 * var(--space-4));
}

/* Short enough to clear the dialog's title. */
body:has(.veil) .toast:not(.warning) p {
  display: -webkit-box;
  padding-block: 0;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.toast {
  max-width: 640px;
  padding: var(--space-1) var(--space-1) var(--space-1) var(--space-4);
  border: 1px solid light-dark(var(--spine-raised), var(--float-edge));
  border-radius: var(--radius-l);
  background: var(--spine);
  color: var(--on-spine);
  box-shadow: var(--float);
  pointer-events: auto;
}

p {
  max-height: 30vh;
  padding-block: var(--space-1);
  overflow-y: auto;
}

.warning {
  border-color: transparent;
  background: var(--accent-fill);
  color: var(--on-accent);
}

.toast .undo {
  color: var(--spine-accent);
}
</style>

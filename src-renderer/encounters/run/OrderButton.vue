<script setup lang="ts">
import { computed, ref, type Component } from 'vue'
import { previewOf } from '../../stores/preview'
import AppButton from '../../ui/AppButton.vue'
import { useFight, type Order } from '../use-fight'

const props = defineProps<{
  order: Order | null
  label: string
  icon?: Component
  kind?: 'primary' | 'plain'
  hint?: string
  done?: () => void
}>()
const { addressed, give } = useFight()
const isSending = ref(false)

const overruled = (order: Order): Order => ({ ...order, overrule: true }) as Order
const refusal = computed(() => (props.order ? previewOf(addressed(props.order)).refusal : undefined))
const canOverrule = computed(
  () => refusal.value !== undefined && !previewOf(addressed(overruled(props.order!))).refusal,
)
const isBarred = computed(() => !props.order || refusal.value !== undefined)

async function carryOut(order: Order): Promise<void> {
  if (isSending.value) return
  const { done } = props
  isSending.value = true
  if (await give(order).finally(() => (isSending.value = false))) done?.()
}
</script>

<!-- Offers an order if the rules allow it, and otherwise says why not, and lets the GM overrule them. It keeps the focus when it is barred. -->
<template>
  <div class="stack tight" role="group" :aria-label="label">
    <AppButton :kind="isBarred ? 'plain' : kind" :icon :aria-disabled="isBarred" @click="isBarred || carryOut(order!)">
      <span class="clipped">{{ label }}</span>
    </AppButton>
    <p v-if="refusal || hint" class="small faded">
      {{ refusal ?? hint }}
      <button v-if="canOverrule" type="button" class="overrule" @click="carryOut(overruled(order!))">Overrule</button>
    </p>
  </div>
</template>

<style scoped>
.button[aria-disabled='true'] {
  opacity: 0.5;
  cursor: default;
}

.overrule {
  color: var(--accent);
  font-weight: 600;
  text-decoration: underline;
  text-underline-offset: 2px;
}
</style>

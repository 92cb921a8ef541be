<script setup lang="ts">
import { computed, ref, type Component } from 'vue'
import { preview } from '@shared/campaign/decide'
import { unproxied } from '../../stores/bridge'
import { useCampaign } from '../../stores/campaign'
import { refusalWords } from '../../stores/refusal-words'
import AppButton from '../../ui/AppButton.vue'
import { useFight, type Order } from '../use-fight'

const props = defineProps<{
  order: Order | null
  label: string
  icon?: Component
  kind?: 'primary' | 'plain'
  hint?: string
  /** Enter in any field of its form presses it. */
  submits?: boolean
  done?: () => void
}>()
const campaign = useCampaign()
const { addressed, give } = useFight()
const isSending = ref(false)

const refusal = computed(() => {
  const decision = props.order && preview(campaign.whole, unproxied(addressed(props.order)))
  return decision?.kind === 'refusal' ? decision : undefined
})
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
    <AppButton
      :kind="isBarred ? 'plain' : kind"
      :type="submits ? 'submit' : 'button'"
      :icon
      :aria-disabled="isBarred"
      @click="isBarred || carryOut(order!)"
    >
      <span class="clipped">{{ label }}</span>
    </AppButton>
    <p v-if="refusal || hint" class="small faded">
      {{ refusal ? refusalWords(refusal) : hint }}
      <button
        v-if="refusal?.canOverrule"
        type="button"
        class="overrule"
        @click="carryOut({ ...order, overrule: true } as Order)"
      >
        Overrule
      </button>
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

<script setup lang="ts">
import { LifeBuoy, Undo2 } from '@lucide/vue'
import { onErrorCaptured, ref, watch } from 'vue'
import { RouterView, useRoute } from 'vue-router'
import { useCampaign } from '../stores/campaign'
import { step } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import { NOTHING_LOST } from './faults'

/** Vue's codes for a fault in a component's setup, render or update, after which it may be half drawn. */
const WHILE_DRAWING = /^(setup function|render function|component update)$|#runtime-(0|1|15)$/

const campaign = useCampaign()
const route = useRoute()
const isBroken = ref(false)

onErrorCaptured((error, _component, where) => {
  if (!WHILE_DRAWING.test(where)) return true
  console.error(error)
  isBroken.value = true
  return false
})
watch([() => route.fullPath, () => campaign.whole.revision], () => (isBroken.value = false))
</script>

<!-- The screen, or if it cannot be drawn, a plain word and the ways on. -->
<template>
  <ScreenFrame v-if="isBroken" title="Something went wrong">
    <EmptyState :icon="LifeBuoy" title="This screen could not be shown" :text="NOTHING_LOST">
      <AppButton v-if="campaign.history.undo" :icon="Undo2" @click="step('undo')">Undo the last change</AppButton>
      <AppButton kind="primary" @click="isBroken = false">Try again</AppButton>
    </EmptyState>
  </ScreenFrame>
  <RouterView v-else />
</template>

<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed, watch } from 'vue'
import { useCampaign } from '../../stores/campaign'
import { step } from '../../stores/send'
import { useToasts } from '../../stores/toasts'
import AppButton from '../../ui/AppButton.vue'
import { useFight } from '../use-fight'

/** The Log screen has the rest. */
const LOOKED_AT = 60
const SHOWN = 12

const campaign = useCampaign()
const { fight } = useFight()
/** Of the commands that name the encounter, those that only prepare it or deal with its aftermath are left out. */
const isOfPlay = (type: string): boolean =>
  !type.startsWith('encounter.') || /^encounter\.(begin|set|remove|prize|rescue)$/.test(type)
const lines = computed(() => {
  const { id, stage } = fight.value.encounter
  const latest = stage === 'prepared' ? [] : campaign.whole.log.slice(-LOOKED_AT)
  return latest
    .filter(({ papers, type }) => papers?.encounterId === id && isOfPlay(type))
    .slice(-SHOWN)
    .reverse()
})

// This says what the toast would, and the toast would cover it.
const toasts = useToasts()
watch(
  () => toasts.toast,
  (toast) => toast?.canUndo && toast.text === lines.value[0]?.summary && toasts.dismiss(),
  { flush: 'sync' },
)
const canUndo = computed(() => campaign.history.undo !== null && lines.value[0]?.id === campaign.whole.log.length)
</script>

<template>
  <section class="log paper" aria-label="What happened" tabindex="0">
    <p class="unseen" aria-live="polite">{{ lines[0]?.summary }}</p>
    <template v-if="lines[0]">
      <div :key="lines[0].id" class="latest">
        <AppButton v-if="canUndo" class="undo" kind="quiet" :icon="Undo2" label="Undo this" @click="step('undo')" />
        <p>
          <b>{{ lines[0].summary }}</b>
        </p>
        <p class="small prose">{{ lines[0].details.join('\n') }}</p>
      </div>
      <template v-for="line in lines.slice(1)" :key="line.id">
        <details v-if="line.details.length > 0" class="small faded">
          <summary>{{ line.summary }}</summary>
          <p class="prose">{{ line.details.join('\n') }}</p>
        </details>
        <p v-else class="small faded">{{ line.summary }}</p>
      </template>
    </template>
    <p v-else class="book faded prose">
      {{ fight.encounter.setting || 'Each order shows here, with its dice and its arithmetic.' }}
    </p>
  </section>
</template>

<style scoped>
.log {
  padding: var(--space-2) var(--space-3);
  overflow-y: auto;
  contain: strict;
}

.latest {
  margin-bottom: var(--space-2);
}

.undo {
  float: right;
}

summary {
  cursor: pointer;
}

details p {
  padding-left: var(--space-3);
}
</style>

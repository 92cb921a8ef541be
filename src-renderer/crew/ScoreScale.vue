<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { capitalised, signed } from '@shared/basics/text/words'
import type { Ship } from '@shared/records/ships'
import type { Score } from '@shared/ships/crew/quality'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import ExplainedFigure from '../ui/ExplainedFigure.vue'

/** `now` is with any timed effects; the buttons move the lasting score. */
const props = defineProps<{ ship: Ship; score: Score; now: number; why?: string }>()
const campaign = useCampaign()
const range = computed(() => campaign.rules.crew[props.score])
const own = computed(() => props.ship.crew[props.score])
const steps = computed(() =>
  Array.from({ length: range.value.highest - range.value.lowest + 1 }, (_, place) => range.value.lowest + place),
)

const isLit = (step: number): boolean => step >= Math.min(0, props.now) && step <= Math.max(0, props.now)
const set = (value: number): unknown => send({ type: 'crew.set', ship: props.ship.id, [props.score]: value })
</script>

<template>
  <div class="row">
    <b class="now figures" :class="{ harm: now < 0 }"
      ><ExplainedFigure :why="why ?? ''">{{ signed(now) }}</ExplainedFigure></b
    >
    <div
      class="scale grow"
      :class="{ low: now < 0 }"
      role="meter"
      :aria-label="capitalised(score)"
      :aria-valuenow="now"
      :aria-valuemin="range.lowest"
      :aria-valuemax="range.highest"
    >
      <span v-for="step in steps" :key="step" :class="{ lit: isLit(step), zero: step === 0 }" />
    </div>
    <AppButton
      :icon="Minus"
      data-repeats
      :label="`Lower ${score}`"
      :disabled="own <= range.lowest"
      @click="set(own - 1)"
    />
    <AppButton
      :icon="Plus"
      data-repeats
      :label="`Raise ${score}`"
      :disabled="own >= range.highest"
      @click="set(own + 1)"
    />
  </div>
</template>

<style scoped>
.now {
  min-width: 46px;
  font: 700 var(--text-xl) / 1 var(--book);
  font-variant-numeric: lining-nums;
}

.scale {
  display: flex;
  align-items: center;
  gap: 2px;
  margin-right: var(--space-1);
  overflow: clip;
}

.scale span {
  flex: 1;
  height: 10px;
  border-radius: 2px;
  background: var(--rule);
}

.scale .lit {
  background: var(--good);
}

.low .lit {
  background: var(--accent);
}

.scale span.zero {
  flex: 0 0 3px;
  height: 18px;
  background: var(--faded);
}
</style>

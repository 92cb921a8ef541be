<script setup lang="ts">
import { onMounted, useTemplateRef, watch } from 'vue'
import { figure } from '@shared/basics/text/words'
import MeterBar from '../../ui/MeterBar.vue'
import type { Chip } from './turn-chips'

const props = defineProps<Chip & { isChosen: boolean }>()
const chip = useTemplateRef('chip')
const show = (): unknown =>
  props.isChosen && requestAnimationFrame(() => chip.value?.scrollIntoView({ block: 'nearest', inline: 'nearest' }))
watch(() => props.isChosen, show)
onMounted(show)
</script>

<template>
  <button
    ref="chip"
    type="button"
    class="chip"
    :class="{ out: isOut }"
    :aria-current="hasTurn"
    :aria-pressed="isChosen"
    :style="{ '--side': colour }"
    :title="name"
  >
    <span class="row">
      <b class="grow clipped">{{ name }}</b>
      <span v-if="initiative !== null" class="small figures">{{ initiative }}</span>
    </span>
    <span class="row under">
      <MeterBar v-if="max && !words" class="grow" :label="`${name}'s HP`" :value="hp!" :max />
      <span v-else class="grow clipped">{{ words }}</span>
      <span v-if="max" class="figures">{{ figure(hp!) }}</span>
    </span>
  </button>
</template>

<style scoped>
.chip {
  display: block;
  flex: none;
  min-width: 84px;
  max-width: 168px;
  padding: var(--space-1) var(--space-2);
  border: 1px solid var(--rule);
  border-left: 3px solid var(--side);
  border-radius: var(--radius);
  outline-offset: -2px;
  background: var(--paper);
}

.under {
  color: var(--faded);
  font-size: var(--text-xs);
}

.chip[aria-pressed='true'] {
  border-color: var(--side);
}

.chip[aria-current='true'] {
  border-color: var(--side);
  background: color-mix(in srgb, var(--side) 22%, var(--paper));
  box-shadow: inset 0 0 0 1px var(--side);
}

.chip[aria-current='true'] .under {
  color: var(--ink);
}

.out {
  background: none;
  color: var(--faded);
}
</style>

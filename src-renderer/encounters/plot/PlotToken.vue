<script setup lang="ts">
import { computed } from 'vue'
import type { Drawn } from './drawn'

const props = defineProps<Drawn>()

const hull = computed(() => {
  const [l, b] = [props.length / 2, props.beam / 2]
  return `M0 ${-l}C${b * 0.9} ${-l * 0.7} ${b} ${-l * 0.4} ${b} 0C${b} ${l * 0.5} ${b * 0.85} ${l * 0.85} ${b * 0.62} ${l}H${-b * 0.62}C${-b * 0.85} ${l * 0.85} ${-b} ${l * 0.5} ${-b} 0C${-b} ${-l * 0.4} ${-b * 0.9} ${-l * 0.7} 0 ${-l}Z`
})

/** Yards across her masts, once she is large enough to show them. */
const yards = computed(() =>
  props.length < 36
    ? ''
    : [-0.2, 0.05, 0.28]
        .map(
          (at) =>
            `M${-props.beam * 0.7} ${at * props.length}q${props.beam * 0.7} ${-props.beam * 0.35} ${props.beam * 1.4} 0`,
        )
        .join(''),
)
</script>

<template>
  <g
    class="token"
    :class="[mark, { faint: isFaint, out: isOut }]"
    :style="{ translate: `${x}px ${y}px`, color: colour }"
  >
    <title>{{ name }}</title>
    <g :transform="`rotate(${heading})`">
      <path
        v-if="wake > 2"
        class="wake"
        :d="`M${-beam * 0.3} ${length / 2}l${-wake * 0.12} ${wake}M${beam * 0.3} ${length / 2}l${wake * 0.12} ${wake}`"
      />
      <circle class="grip" :r="Math.max(14, beam)" />
      <template v-if="shape === 'ship'">
        <path v-if="mark" class="halo" :d="hull" />
        <path class="body" :d="hull" />
        <path v-if="yards" class="yards" :d="yards" />
      </template>
      <template v-else>
        <circle v-if="mark" class="halo" :r="beam / 2" />
        <path
          v-for="arm in shape === 'monster' ? 6 : 0"
          :key="arm"
          class="arm"
          :transform="`rotate(${arm * 60})`"
          :d="`M0 ${beam * 0.4}q${beam * 0.35} ${beam * 0.2} ${beam * 0.05} ${beam * 0.5}`"
        />
        <circle class="body" :r="beam / 2" />
      </template>
    </g>
    <text v-if="labelAt !== undefined" :y="labelAt">{{ label }}</text>
  </g>
</template>

<style scoped>
.body {
  fill: currentcolor;
  stroke: var(--paper);
  stroke-width: 1;
}

.out .body {
  fill: var(--paper);
  stroke: currentcolor;
  stroke-width: 1.5;
}

.faint {
  opacity: 0.55;
}

.faint .body {
  stroke-dasharray: 3 2;
}

.halo {
  fill: none;
  stroke: currentcolor;
  stroke-linejoin: round;
  stroke-opacity: 0.28;
  stroke-width: 9;
}

.grip {
  fill: transparent;
}

.wake,
.yards,
.arm {
  fill: none;
  stroke-linecap: round;
}

.wake {
  stroke: var(--ink-sea);
  stroke-width: 1.25;
}

.yards {
  stroke: var(--ink-line);
  stroke-width: 1.5;
}

.arm {
  stroke: currentcolor;
  stroke-width: 2;
}

text {
  fill: var(--ink);
  font: 700 var(--text-m) var(--book);
  paint-order: stroke;
  stroke: var(--water);
  stroke-linejoin: round;
  stroke-width: 4;
  text-anchor: middle;
}
</style>

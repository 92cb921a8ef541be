<script setup lang="ts">
import { computed } from 'vue'
import type { Ship } from '@shared/records/ships'
import { cargoOf, cargoWhy, cargoWords } from '@shared/ships/cargo/load'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import MeterBar from '../ui/MeterBar.vue'

const props = defineProps<{ ship: Ship; label: string }>()
const cargo = computed(() => cargoOf(props.ship))
</script>

<template>
  <div class="stack tight">
    <p class="row spread">
      <span class="faded clipped">{{ label }}</span>
      <span class="figures" :class="{ harm: cargo.excessLb > 0 }"
        ><ExplainedFigure :why="cargoWhy(ship)">{{ cargoWords(cargo) }}</ExplainedFigure></span
      >
    </p>
    <MeterBar v-if="cargo.capacity !== null" :label kind="load" :value="cargo.used" :max="cargo.capacity" />
  </div>
</template>

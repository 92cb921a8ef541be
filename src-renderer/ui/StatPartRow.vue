<script setup lang="ts">
import { figure } from '@shared/basics/text/words'
import type { StatPart } from '@shared/papers/stat-block/model'
import { NO_FIGURE } from '@shared/papers/stat-block/vitals'
import ExplainedFigure from './ExplainedFigure.vue'
import MeterBar from './MeterBar.vue'

defineProps<{ part: StatPart }>()
</script>

<template>
  <li class="part" :class="{ gone: part.hp === 0 }" :aria-label="part.name">
    <div class="shield figures">
      <svg viewBox="0 0 30 34" aria-hidden="true">
        <path d="M15 1.5 28.5 5v12c0 8-7 13-13.5 15.5C8.5 30 1.5 25 1.5 17V5Z" />
      </svg>
      <span class="unseen">AC</span>
      <b
        ><ExplainedFigure :why="part.why.ac">{{ part.ac ?? NO_FIGURE }}</ExplainedFigure></b
      >
    </div>
    <h3>{{ part.name }}</h3>
    <template v-if="part.hp !== null && part.maxHp !== null && !part.sharesHull">
      <MeterBar
        :label="`${part.name} HP`"
        :value="part.hp"
        :max="part.maxHp"
        :marks="part.slowsAt.map((step) => part.maxHp! - step.damage)"
      />
      <p class="hp figures" :class="{ harm: part.hp < part.maxHp }">
        <ExplainedFigure :why="part.why.hp"
          ><b>{{ figure(part.hp) }}</b> / {{ figure(part.maxHp) }}</ExplainedFigure
        >
      </p>
    </template>
    <p v-else-if="!part.sharesHull" class="hp faded">HP {{ NO_FIGURE }}</p>
    <p v-if="part.text" class="text book">
      <ExplainedFigure :why="part.why.text">{{ part.text }}</ExplainedFigure>
    </p>
    <p v-if="part.prose" class="text book prose faded">
      <i>{{ part.prose }}</i>
    </p>
  </li>
</template>

<style scoped>
.part {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
  padding: var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--rule);
}

.shield {
  position: relative;
  display: grid;
  grid-row: span 2;
  align-self: start;
  width: 30px;
  height: 34px;
  padding-bottom: 3px;
  place-items: center;
}

.shield svg {
  position: absolute;
  fill: var(--field);
  stroke: var(--ink);
  stroke-width: 1.25;
  inset: 0;
}

.shield b {
  position: relative;
}

.hp {
  grid-column: 4;
  min-width: 68px;
  text-align: right;
}

.text {
  grid-column: 2 / -1;
}

/* A whole sentence underlined would shout, so it shows that it has an explanation only when pointed at. */
.part:not(:hover) .text :deep(span) {
  text-decoration: none;
}

.gone h3 {
  color: var(--faded);
  text-decoration: line-through var(--accent) 2px;
}
</style>

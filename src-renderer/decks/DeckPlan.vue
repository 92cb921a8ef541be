<script setup lang="ts">
import { computed } from 'vue'
import { drawDeck } from '@shared/papers/decks/draw-deck'
import { UNIT, type DeckShape } from '@shared/papers/decks/inks'
import type { Deck } from '@shared/ships/decks/model'
import { pictureUrl } from '@shared/records/picture-store'
import DeckLabels from './DeckLabels.vue'
import DeckShapes from './DeckShapes.vue'

/** One deck, bow to the right. The slot is drawn on top, and one unit in it is one square. */
const props = defineProps<{ deck: Deck; damage?: DeckShape[] }>()
const art = computed(() => drawDeck(props.deck))
</script>

<template>
  <svg class="deck-plan" :viewBox="`0 0 ${deck.columns} ${deck.rows}`" role="group" :aria-label="deck.name">
    <image
      v-if="deck.picture"
      :href="pictureUrl(deck.picture)"
      :width="deck.columns"
      :height="deck.rows"
      preserveAspectRatio="none"
    />
    <g class="art" :transform="`scale(${1 / UNIT})`" aria-hidden="true">
      <DeckShapes class="below" :shapes="art.below" />
      <DeckShapes :shapes="art.floor" />
      <DeckShapes :shapes="art.grid" />
      <DeckShapes :shapes="art.fixtures" />
      <DeckShapes v-if="damage" :shapes="damage" />
      <DeckLabels :labels="art.labels" />
    </g>
    <slot />
  </svg>
</template>

<style scoped>
.deck-plan {
  display: block;
  width: 100%;
  overflow: visible;
}

.art {
  pointer-events: none;
}

.below :deep(path) {
  fill: var(--wash);
  stroke: var(--edge);
}
</style>

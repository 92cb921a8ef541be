<script setup lang="ts">
import { DECK_INKS, type DeckInk, type DeckShape } from '@shared/papers/decks/inks'

defineProps<{ shapes: DeckShape[] }>()

const paint = (ink: DeckInk | undefined): string => (ink ? DECK_INKS[ink][0] : 'none')
</script>

<template>
  <g stroke-linecap="round" stroke-linejoin="round">
    <path
      v-for="(shape, place) in shapes"
      :key="place"
      :d="shape.d"
      :fill="paint(shape.fill)"
      :stroke="paint(shape.stroke)"
      :stroke-width="shape.width"
    />
  </g>
</template>

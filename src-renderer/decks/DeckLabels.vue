<script setup lang="ts">
import { DECK_INKS, type DeckLabel } from '@shared/papers/decks/inks'
import { baselineOf } from '@shared/papers/decks/labels'

defineProps<{ labels: DeckLabel[] }>()
</script>

<template>
  <g text-anchor="middle" :fill="DECK_INKS.line[0]">
    <g v-for="(label, place) in labels" :key="place" :class="{ room: label.isRoom }" :font-size="label.size">
      <rect
        :x="label.x - label.width / 2"
        :y="label.y - label.height / 2"
        :width="label.width"
        :height="label.height"
        rx="3"
        :fill="DECK_INKS.halo[0]"
      />
      <text v-for="(line, row) in label.lines" :key="row" :x="label.x" :y="baselineOf(label, row)">{{ line }}</text>
    </g>
  </g>
</template>

<style scoped>
text {
  font-family: var(--book);
  font-weight: 700;
  text-rendering: geometricPrecision;
  user-select: none;
}

.room text {
  font-family: var(--titling);
}
</style>

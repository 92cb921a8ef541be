<script setup lang="ts">
import { computed } from 'vue'
import { counted, figure } from '@shared/basics/text/words'
import { difficultyOf, difficultyWords, RATINGS } from '@shared/fights/creatures/difficulty'
import { useFight } from '../use-fight'

const { fight } = useFight()
const difficulty = computed(() => difficultyOf(fight.value))
const budgets = computed(() =>
  RATINGS.map((rating) => `${rating} ${figure(difficulty.value.budgets[rating])}`).join(', '),
)
</script>

<template>
  <div v-if="difficulty.xp > 0" class="difficulty" role="group" aria-label="Difficulty">
    <p :class="{ harm: difficulty.rating === 'over' }">
      <b>{{ difficultyWords(difficulty) }}</b>
    </p>
    <p class="small faded">
      <template v-if="difficulty.rating">Their limits: {{ budgets }}.</template>
      <template v-else>To see the difficulty, put the player characters aboard the party's ship.</template>
      <template v-if="difficulty.unrated > 0">
        Not counted: {{ counted(difficulty.unrated, 'creature') }} with no CR.</template
      >
    </p>
  </div>
</template>

<style scoped>
.difficulty {
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--wash);
}
</style>

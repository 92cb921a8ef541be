<script setup lang="ts">
import type { SinceGameNight } from '@shared/papers/news/since-game-night'
import ChangeList from '../ui/ChangeList.vue'
import TagChip from '../ui/TagChip.vue'

defineProps<{ since: SinceGameNight }>()
</script>

<template>
  <ul v-if="since.ships.length > 0">
    <li v-for="({ name, status, changes }, place) in since.ships" :key="place" class="ship split">
      <div class="row">
        <h3>{{ name }}</h3>
        <TagChip v-if="status !== 'changed'" :tone="status === 'new' ? 'good' : 'harm'">
          {{ status === 'new' ? 'New' : 'Gone' }}
        </TagChip>
      </div>
      <ChangeList :changes />
    </li>
  </ul>
  <ol v-if="since.events.length > 0" class="stack tight book">
    <li v-for="({ date, ship, text }, place) in since.events" :key="place">
      <i class="faded">{{ date }}.</i> <b v-if="ship">{{ ship }}:</b> {{ text }}
    </li>
  </ol>
  <p v-if="since.ships.length + since.events.length === 0" class="book faded"><i>Nothing has changed.</i></p>
</template>

<style scoped>
.ship {
  --aside: 200px;
  align-items: baseline;
  padding-block: var(--space-2);
  border-bottom: 1px solid var(--rule);
}

b {
  font-weight: 700;
}

/* Here a change may be a whole list of owners, which reads best from the left. */
.ship .changes {
  grid-template-columns: minmax(80px, auto) minmax(0, 1fr);
  font-variant-numeric: inherit;
}

.ship .changes :deep(dd) {
  text-align: left;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { SinceGameNight } from '@shared/papers/news/since-game-night'
import ChangeList from '../ui/ChangeList.vue'
import TagChip from '../ui/TagChip.vue'

const props = defineProps<{ since: SinceGameNight; secret: boolean }>()
const ships = computed(() => props.since.ships.filter(({ isSecret }) => isSecret === props.secret))
const events = computed(() => props.since.events.filter(({ isSecret }) => isSecret === props.secret))
</script>

<template>
  <ul v-if="ships.length > 0">
    <li v-for="({ name, status, changes }, place) in ships" :key="place" class="ship split">
      <div class="row">
        <h3>{{ name }}</h3>
        <TagChip v-if="status !== 'changed'" :tone="status === 'new' ? 'good' : 'harm'">
          {{ status === 'new' ? 'New' : 'Gone' }}
        </TagChip>
      </div>
      <ChangeList :changes />
    </li>
  </ul>
  <ol v-if="events.length > 0" class="stack tight book">
    <li v-for="({ date, ship, text }, place) in events" :key="place">
      <i class="faded">{{ date }}.</i> <b v-if="ship">{{ ship }}:</b> {{ text }}
    </li>
  </ol>
  <p v-if="ships.length + events.length === 0" class="book faded"><i>Nothing has changed.</i></p>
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

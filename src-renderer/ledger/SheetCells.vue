<script setup lang="ts">
import { computed } from 'vue'
import { clipped } from '@shared/basics/text/words'
import type { Sheet } from '@shared/papers/interchange/csv/sheet'

const MOST_ROWS = 100
const MOST_COLUMNS = 20

const props = defineProps<{ sheet: Sheet }>()
const columns = computed(() => props.sheet.columns.slice(0, MOST_COLUMNS))
</script>

<!-- The top of the sheet as it stands, to answer questions by. -->
<template>
  <section class="cells paper" tabindex="0" aria-label="The first rows of the sheet">
    <table class="table small">
      <thead>
        <tr>
          <th>Row</th>
          <th v-for="({ heading }, place) in columns" :key="place">{{ heading || `Column ${place + 1}` }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ number, cells } in sheet.rows.slice(0, MOST_ROWS)" :key="number">
          <td class="faded">{{ number }}</td>
          <td v-for="(_, place) in columns" :key="place">{{ clipped(cells[place] ?? '', 40) }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.cells {
  min-height: 0;
  padding: var(--space-2) var(--space-4);
  overflow: auto;
  white-space: nowrap;
}
</style>

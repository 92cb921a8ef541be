<script setup lang="ts">
import { computed } from 'vue'
import { compareDesigns } from '@shared/papers/stat-block/compare-designs'
import { designBlock } from '@shared/papers/stat-block/stat-block'
import type { Design } from '@shared/records/designs'
import { useCampaign } from '../stores/campaign'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import ShipDrawing from '../ui/ShipDrawing.vue'

const props = defineProps<{ designs: Design[] }>()
const campaign = useCampaign()
const rows = computed(() => compareDesigns(props.designs))
</script>

<template>
  <div class="sheet paper" role="group" aria-label="Side by side" tabindex="0">
    <table class="table" :style="{ minWidth: `${132 + 96 * designs.length}px` }">
      <thead>
        <tr>
          <td class="corner" />
          <th v-for="(design, place) in designs" :key="place" scope="col">
            <ShipDrawing :block="designBlock(design, campaign.rules)" aria-hidden="true" />
            <p class="name">{{ design.name }}</p>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.label">
          <th scope="row" class="faded">{{ row.label }}</th>
          <td v-for="(cell, place) in row.cells" :key="place" :class="{ best: cell.isBest }">
            <ExplainedFigure :why="cell.why">{{ cell.text }}</ExplainedFigure><span v-if="cell.isBest" class="unseen"
              >, the best</span
            >
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.sheet {
  position: relative;
  padding: var(--space-2) var(--space-4) var(--space-2) 0;
  overflow-x: auto;
}

.table {
  table-layout: fixed;
  font-variant-numeric: tabular-nums;
}

.corner {
  width: 132px;
}

/* The figures' names stay in view while the designs scroll by. */
.sheet .table tr > :first-child {
  position: sticky;
  left: 0;
  padding-left: var(--space-4);
  background: var(--paper);
}

.table thead th,
.table tbody td {
  text-align: center;
}

.table tbody :is(th, td) {
  padding: 5px var(--space-1);
}

thead svg {
  max-width: 130px;
  margin-inline: auto;
}

.name {
  font: 700 var(--text-book) / 1.15 var(--titling);
  color: var(--ink);
}

.table .best {
  background: var(--good-wash);
  color: var(--good);
  font-weight: 600;
}
</style>

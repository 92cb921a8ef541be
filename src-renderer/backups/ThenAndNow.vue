<script setup lang="ts">
import type { Difference } from '@shared/ships/ship/differences'

defineProps<{ figures: readonly Difference[] }>()
</script>

<template>
  <table v-if="figures.length > 0" class="table">
    <thead>
      <tr>
        <th><span class="unseen">What changed</span></th>
        <th>In the backup</th>
        <th>Now</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ label, from, to } in figures" :key="label">
        <th class="faded">{{ label }}</th>
        <td>{{ from }}</td>
        <td>{{ to }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.table {
  table-layout: fixed;
  font-variant-numeric: tabular-nums;
  overflow-wrap: anywhere;
}

.table :is(th, td) {
  padding-block: var(--space-1);
  vertical-align: top;
}
</style>

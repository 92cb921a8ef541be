<script setup lang="ts">
import EntryTable from './EntryTable.vue'
import { useLedgerFilter } from './filter'
import FilterBar from './FilterBar.vue'

const chosen = useLedgerFilter()
</script>

<template>
  <div class="stack grow shrinks">
    <FilterBar />
    <EntryTable :filter="chosen.filter">
      <template v-if="chosen.isSet" #default>No entry matches this filter.</template>
    </EntryTable>
  </div>
</template>

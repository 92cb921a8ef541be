<script setup lang="ts">
import { ref } from 'vue'
import { figure } from '@shared/basics/text/words'
import type { SheetRow } from '@shared/papers/interchange/csv/sheet'
import AppButton from '../ui/AppButton.vue'
import PanelCard from '../ui/PanelCard.vue'
import TextField from '../ui/TextField.vue'
import type { SheetImport } from './sheet-import'

const props = defineProps<{ row: SheetRow; matching: SheetImport }>()
const { columns, edits, rowKinds } = props.matching
const cells = ref(columns.value.map((_, place) => props.row.cells[place] ?? ''))
</script>

<!-- The way on from a row that cannot be read. -->
<template>
  <PanelCard class="fix" :title="`Correct row ${figure(row.number)}`" hint="Your file is not changed.">
    <form class="stack" @submit.prevent="edits.set(row.number, [...cells])">
      <div class="fields">
        <template v-for="({ heading, role }, place) in columns" :key="place">
          <TextField
            v-if="role !== 'ignore' || row.fault"
            v-model="cells[place]!"
            :label="heading || `Column ${place + 1}`"
          />
        </template>
      </div>
      <div class="row">
        <AppButton type="submit">Use these cells</AppButton>
        <AppButton @click="rowKinds.set(String(row.number), 'skip')">Leave this row out</AppButton>
      </div>
    </form>
  </PanelCard>
</template>

<style scoped>
.fix {
  flex: none;
}

.fields {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(110px, 1fr));
  gap: var(--space-2);
}
</style>

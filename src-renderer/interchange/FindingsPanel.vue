<script setup lang="ts">
import { computed } from 'vue'
import { findingsOf, NOT_GIVEN, type Find, type Finding } from '@shared/papers/interchange/found'
import NoticeBox from '../ui/NoticeBox.vue'
import PanelCard from '../ui/PanelCard.vue'
import TagChip from '../ui/TagChip.vue'

const props = defineProps<{ find: Find }>()

/** A missing figure needs a row only if there is something to say of it. */
const hasWords = ({ original, outcome }: Finding): boolean => original !== '' || outcome !== NOT_GIVEN

const missing = computed(() => findingsOf(props.find, 'missing'))
const rows = computed(() => [
  ...findingsOf(props.find, 'odd'),
  ...missing.value.filter(hasWords),
  ...findingsOf(props.find, 'read'),
])
const absent = computed(() => missing.value.filter((finding) => !hasWords(finding)).map(({ figure }) => figure))
</script>

<template>
  <PanelCard
    :title="`How ${'design' in find ? 'she' : 'it'} was read`"
    hint="Figures taken from prose, missing or odd, beside the file's own words."
  >
    <NoticeBox v-if="absent.length > 0"><b>Not given, so left blank:</b> {{ absent.join(', ') }}.</NoticeBox>
    <table v-if="rows.length > 0" class="table">
      <thead>
        <tr>
          <th scope="col">Figure</th>
          <th scope="col">The file says</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ kind, figure, outcome, original }, place) in rows" :key="place">
          <th scope="row">
            <b>{{ figure }}</b>
            <TagChip v-if="kind !== 'read'" :tone="kind === 'odd' ? 'caution' : 'plain'">{{ kind }}</TagChip>
            <p>{{ outcome }}</p>
          </th>
          <td class="book faded prose">{{ original }}</td>
        </tr>
      </tbody>
    </table>
    <p v-else-if="absent.length === 0" class="faded">No figure was read from prose, and none is missing.</p>
  </PanelCard>
</template>

<style scoped>
.table {
  table-layout: fixed;
  overflow-wrap: anywhere;
}

thead th:first-child {
  width: 42%;
}

tbody :is(th, td) {
  vertical-align: baseline;
}

b {
  margin-right: var(--space-1);
  font-weight: 600;
}
</style>

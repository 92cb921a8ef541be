<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { computed } from 'vue'
import { counted } from '@shared/basics/text/words'
import { findingsOf, type Find, type Finding } from '@shared/papers/interchange/found'
import AppButton from '../ui/AppButton.vue'
import PanelCard from '../ui/PanelCard.vue'

const props = defineProps<{ find: Find; edit?: (finding: Finding) => void }>()

const odd = computed(() => findingsOf(props.find, 'odd'))
const missing = computed(() => findingsOf(props.find, 'missing'))
const read = computed(() => findingsOf(props.find, 'read'))
</script>

<template>
  <PanelCard title="To check" :hint="odd.length + missing.length === 0 ? 'Nothing is unclear or missing.' : undefined">
    <ul v-if="odd.length > 0" class="stack tight">
      <li v-for="(finding, place) in odd" :key="place" class="doubt row">
        <div class="grow">
          <p>
            <b>{{ finding.figure }}.</b> {{ finding.outcome }}.
          </p>
          <p class="quote small faded" :title="finding.original">{{ finding.original }}</p>
        </div>
        <AppButton v-if="edit" kind="quiet" :icon="Pencil" :label="`Edit ${finding.figure}`" @click="edit(finding)" />
      </li>
    </ul>
    <p v-if="missing.length > 0" class="missing">
      <b>Not given, so left blank:</b>
      <template v-for="(finding, place) in missing" :key="place">
        <button v-if="edit" type="button" class="blank" :title="`Type in ${finding.figure}`" @click="edit(finding)">
          {{ finding.figure }}
        </button>
        <span v-else>{{ finding.figure }}</span>
      </template>
    </p>
    <details v-if="read.length > 0">
      <summary class="faded">{{ counted(read.length, 'stat') }} read from sentences</summary>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">Stat</th>
            <th scope="col">The file says</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ figure, outcome, original }, place) in read" :key="place">
            <th scope="row">
              <b>{{ figure }}</b>
              <p>{{ outcome }}</p>
            </th>
            <td class="faded prose">{{ original }}</td>
          </tr>
        </tbody>
      </table>
    </details>
  </PanelCard>
</template>

<style scoped>
.doubt {
  align-items: start;
  padding: var(--space-2) var(--space-1) var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--caution-wash);
  overflow-wrap: anywhere;
}

.quote {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.missing {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: var(--space-1) var(--space-2);
}

.blank {
  min-height: 24px;
  padding-inline: var(--space-2);
  border: 1px dashed var(--edge);
  border-radius: var(--radius);
}

.blank:hover {
  background: var(--wash);
}

summary {
  cursor: pointer;
}

.table {
  table-layout: fixed;
  overflow-wrap: anywhere;
}

tbody :is(th, td) {
  vertical-align: baseline;
}

b {
  font-weight: 600;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { capitalised } from '@shared/basics/text/words'
import { findingsOf, nameOfFind, type Find } from '@shared/papers/interchange/found'
import CheckField from '../ui/CheckField.vue'
import TagChip from '../ui/TagChip.vue'
import VirtualList from '../ui/VirtualList.vue'

const props = defineProps<{ finds: readonly Find[] }>()
/** Places in the file: those to import, and the one on show. Two vehicles may have one name. */
const ticked = defineModel<number[]>('ticked', { required: true })
const shown = defineModel<number>('shown', { required: true })

const all = computed({
  get: () => ticked.value.length === props.finds.length,
  set: (isOn) => (ticked.value = isOn ? [...props.finds.keys()] : []),
})

function noteOn(find: Find): string {
  if (find.kind === 'ship') return find.name ? find.design.name : find.design.source
  return find.kind === 'rules' ? 'Numbers and rulebooks' : capitalised(find.kind)
}

const rows = computed(() =>
  props.finds.map((find) => ({
    name: nameOfFind(find),
    source: noteOn(find),
    odd: findingsOf(find, 'odd').length,
    missing: findingsOf(find, 'missing').length,
  })),
)
</script>

<template>
  <div class="finds paper grow">
    <CheckField v-model="all" class="all" label="All" />
    <VirtualList v-slot="{ index }" label="In the file" :count="rows.length" :row-height="46">
      <div class="find row" :class="{ shown: index === shown }">
        <input v-model="ticked" type="checkbox" :value="index" :aria-label="`Import ${rows[index]!.name}`" />
        <button type="button" class="row grow" :aria-current="index === shown" @click="shown = index">
          <span class="grow" :title="rows[index]!.name">
            <span class="name clipped">{{ rows[index]!.name }}</span>
            <span class="small faded clipped">{{ rows[index]!.source }}</span>
          </span>
          <TagChip v-if="rows[index]!.odd > 0" tone="caution">{{ rows[index]!.odd }} to check</TagChip>
          <TagChip v-else-if="rows[index]!.missing > 0">{{ rows[index]!.missing }} missing</TagChip>
        </button>
      </div>
    </VirtualList>
  </div>
</template>

<style scoped>
.finds {
  display: flex;
  flex-direction: column;
  min-height: 0;
  overflow: hidden;
}

.all {
  padding: var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--rule);
}

.find {
  height: 100%;
  padding-inline: var(--space-3) var(--space-2);
}

.find:hover,
.shown {
  background: var(--wash);
}

.shown {
  box-shadow: inset 3px 0 var(--accent);
}

.shown .name {
  font-weight: 600;
}

button {
  height: 100%;
  outline-offset: -2px;
}

.clipped {
  display: block;
}
</style>

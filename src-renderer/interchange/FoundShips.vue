<script setup lang="ts">
import { computed } from 'vue'
import { findingsOf, type FoundShip } from '@shared/interchange/found'
import CheckField from '../ui/CheckField.vue'
import TagChip from '../ui/TagChip.vue'
import VirtualList from '../ui/VirtualList.vue'

const props = defineProps<{ ships: readonly FoundShip[] }>()
/** Places in the file: those to import, and the one on show. Two vehicles may have one name. */
const ticked = defineModel<number[]>('ticked', { required: true })
const shown = defineModel<number>('shown', { required: true })

const all = computed({
  get: () => ticked.value.length === props.ships.length,
  set: (isOn) => (ticked.value = isOn ? [...props.ships.keys()] : []),
})

const rows = computed(() =>
  props.ships.map((ship) => ({
    name: ship.design.name,
    source: ship.design.source,
    odd: findingsOf(ship, 'odd').length,
    missing: findingsOf(ship, 'missing').length,
  })),
)
</script>

<template>
  <div class="ships paper grow">
    <CheckField v-model="all" class="all" label="All ships" />
    <VirtualList v-slot="{ index }" label="Ships in the file" :count="rows.length" :row-height="46">
      <div class="ship row" :class="{ shown: index === shown }">
        <input v-model="ticked" type="checkbox" :value="index" :aria-label="`Import ${rows[index]!.name}`" />
        <button type="button" class="row grow" :aria-current="index === shown" @click="shown = index">
          <span class="grow" :title="rows[index]!.name">
            <span class="name clipped">{{ rows[index]!.name }}</span>
            <span class="small faded clipped">{{ rows[index]!.source }}</span>
          </span>
          <TagChip v-if="rows[index]!.odd > 0" tone="caution">{{ rows[index]!.odd }} odd</TagChip>
          <TagChip v-else-if="rows[index]!.missing > 0">{{ rows[index]!.missing }} missing</TagChip>
        </button>
      </div>
    </VirtualList>
  </div>
</template>

<style scoped>
.ships {
  display: flex;
  flex-direction: column;
  min-height: 0;
  overflow: hidden;
}

.all {
  padding: var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--rule);
}

.ship {
  height: 100%;
  padding-inline: var(--space-3) var(--space-2);
}

.ship:hover,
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

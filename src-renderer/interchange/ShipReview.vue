<script setup lang="ts">
import { computed } from 'vue'
import type { FoundShip } from '@shared/interchange/found'
import { designBlock } from '@shared/stat-block/stat-block'
import { useCampaign } from '../stores/campaign'
import type { Option } from '../ui/options'
import SegmentedField from '../ui/SegmentedField.vue'
import StatBlockView from '../ui/StatBlockView.vue'
import FindingsPanel from './FindingsPanel.vue'

export type Side = 'block' | 'findings'

const SIDES: Option<Side>[] = [
  { value: 'block', label: 'Stat block' },
  { value: 'findings', label: 'How she was read' },
]

const props = defineProps<{ ship: FoundShip }>()
/** Which of the two is on show when there is no room for both. */
const side = defineModel<Side>('side', { required: true })

const campaign = useCampaign()
const block = computed(() => designBlock(props.ship.design, campaign.rules))
</script>

<template>
  <div class="ship-review stack">
    <SegmentedField v-model="side" class="switch" label="Show" :options="SIDES" />
    <div class="sides" role="group" :aria-label="ship.design.name" tabindex="0">
      <StatBlockView :block :class="{ behind: side !== 'block' }" />
      <FindingsPanel :ship :class="{ behind: side !== 'findings' }" />
    </div>
  </div>
</template>

<style scoped>
.ship-review {
  container-type: inline-size;
}

.sides {
  display: grid;
  grid-auto-flow: column;
  grid-auto-columns: minmax(0, 1fr);
  grid-template-rows: max-content;
  align-items: start;
  gap: var(--space-3);
  overflow-y: auto;
}

@container (width < 840px) {
  .sides > .behind {
    display: none;
  }
}

@container (width >= 840px) {
  .ship-review > .switch {
    display: none;
  }
}
</style>

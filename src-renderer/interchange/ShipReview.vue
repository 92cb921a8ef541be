<script setup lang="ts">
import { computed } from 'vue'
import { nameOfFind, type Find } from '@shared/papers/interchange/found'
import { previewImport } from '@shared/papers/interchange/preview'
import { useCampaign } from '../stores/campaign'
import type { Option } from '../ui/options'
import PanelCard from '../ui/PanelCard.vue'
import SegmentedField from '../ui/SegmentedField.vue'
import StatBlockView from '../ui/StatBlockView.vue'
import FindingsPanel from './FindingsPanel.vue'

export type Side = 'block' | 'findings'

const SIDES: Option<Side>[] = [
  { value: 'block', label: 'Stat block' },
  { value: 'findings', label: 'How she was read' },
]

const props = defineProps<{ find: Extract<Find, { kind: 'ship' | 'design' }> }>()
/** Which of the two is on show when there is no room for both. */
const side = defineModel<Side>('side', { required: true })

const campaign = useCampaign()
const seen = computed(() => previewImport(campaign.state, props.find))
const hasFindings = computed(() => props.find.findings.length > 0)
</script>

<template>
  <div class="ship-review stack">
    <SegmentedField v-if="hasFindings" v-model="side" class="switch" label="Show" :options="SIDES" />
    <div class="sides" role="group" :aria-label="nameOfFind(find)" tabindex="0">
      <div class="stack" :class="{ behind: hasFindings && side !== 'block' }">
        <StatBlockView :block="seen.block" />
        <PanelCard v-if="seen.aboard.length > 0" title="Comes with her">
          <p v-for="{ label, text } in seen.aboard" :key="label" class="prose">
            <b>{{ label }}.</b> {{ text }}
          </p>
        </PanelCard>
      </div>
      <FindingsPanel v-if="hasFindings" :find :class="{ behind: side !== 'findings' }" />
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

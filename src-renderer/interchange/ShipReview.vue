<script setup lang="ts">
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'
import { nameOfFind, type Find, type Finding } from '@shared/papers/interchange/found'
import { subjectOf } from '@shared/papers/interchange/original'
import { previewImport } from '@shared/papers/interchange/preview'
import type { DesignForm } from '../designs/design-form'
import DesignFields from '../designs/DesignFields.vue'
import { useCampaign } from '../stores/campaign'
import type { Option } from '../ui/options'
import PanelCard from '../ui/PanelCard.vue'
import SegmentedField from '../ui/SegmentedField.vue'
import StatBlockView from '../ui/StatBlockView.vue'
import FindingsPanel from './FindingsPanel.vue'
import { focusStat } from './focus-stat'
import SourcePanel from './SourcePanel.vue'

const MODES: Option<boolean>[] = [
  { value: false, label: 'Stat block' },
  { value: true, label: 'Edit stats' },
]

const props = defineProps<{
  /** With the GM's edits in it. */
  find: Extract<Find, { kind: 'ship' | 'design' }>
  /** Gives the form that holds those edits. */
  formOf: () => DesignForm
}>()

const campaign = useCampaign()
/** Null while the stat block is on show. */
const form = shallowRef<DesignForm | null>(null)
const isEditing = computed({
  get: () => form.value !== null,
  set: (isOn) => (form.value = isOn ? props.formOf() : null),
})
const fields = useTemplateRef('fields')
const seen = computed(() => previewImport(campaign.state, props.find))

async function edit(finding: Finding): Promise<void> {
  isEditing.value = true
  await nextTick()
  await focusStat(fields.value!, subjectOf(finding, props.find.design))
}
</script>

<template>
  <div class="ship-review">
    <div class="sides">
      <div class="read stack">
        <div class="choices row wrap">
          <SegmentedField v-model="isEditing" label="What was read" :options="MODES" />
          <slot />
        </div>
        <form v-if="form" id="review-edits" ref="fields" class="side stack" aria-label="Edit stats" @submit.prevent>
          <DesignFields v-model="form.design" v-model:price="form.price" />
        </form>
        <div v-else class="side stack" role="group" :aria-label="nameOfFind(find)" tabindex="0">
          <StatBlockView :block="seen.block" />
          <PanelCard v-if="seen.aboard.length > 0" title="Also imported">
            <p v-for="{ label, text } in seen.aboard" :key="label" class="prose">
              <b>{{ label }}.</b> {{ text }}
            </p>
          </PanelCard>
        </div>
      </div>
      <div class="said stack" role="group" aria-label="What the file says">
        <FindingsPanel class="side findings" tabindex="0" :find :edit />
        <SourcePanel
          v-if="find.original"
          class="side source-panel"
          tabindex="0"
          :original="find.original"
          :findings="find.findings"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.ship-review {
  container-type: inline-size;
  min-height: 0;
}

.sides {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 3fr);
  gap: var(--space-3);
  height: 100%;
}

.choices {
  align-items: end;
  column-gap: var(--space-4);
}

.read,
.said,
.side {
  min-height: 0;
}

.side {
  position: relative;
  overflow-y: auto;
}

.side > * {
  flex: none;
}

/* Each scrolls by itself, so that the source stays in view beside a long list. */
.findings:not(:only-child) {
  flex: none;
  max-height: 50%;
}

.source-panel {
  flex: 0 1 auto;
}

@container (width < 660px) {
  .said {
    flex-direction: row;
  }

  .said > .side {
    flex: 1;
    max-height: none;
  }

  .sides {
    grid-template: minmax(0, 3fr) minmax(0, 2fr) / minmax(0, 1fr);
  }
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { Command } from '@shared/campaign/commands'
import type { Decided } from '@shared/campaign/decide'
import type { StatBlock } from '@shared/papers/stat-block/model'
import { designBlock } from '@shared/papers/stat-block/stat-block'
import type { Design } from '@shared/records/designs'
import { carryOver } from '@shared/ships/designs/carry-over'
import { unproxied } from '../stores/bridge'
import { useCampaign } from '../stores/campaign'
import { useDraft } from '../stores/drafts'
import AppButton from '../ui/AppButton.vue'
import { useCommandForm } from '../ui/command-form'
import NoticeBox from '../ui/NoticeBox.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import StatBlockView from '../ui/StatBlockView.vue'
import { designIn, formOf } from './design-form'
import DesignFields from './DesignFields.vue'

const props = defineProps<{
  title: string
  subtitle: string
  draftKey: string
  start: Design
  command: (figures: Design) => Command
  /** The screen to go back to. */
  back: () => string
  /** For a ship, whose stat block is more than her design's. */
  blockOf?: (outcome: Decided) => StatBlock
}>()
const campaign = useCampaign()
const router = useRouter()

const { form, clear } = useDraft(props.draftKey, () => ({
  from: unproxied(props.start),
  ...formOf(props.start),
}))
const { from, design: edited } = unproxied(form.value)
if (form.value.price === formOf(from).price) form.value.price = formOf(props.start).price
Object.assign(form.value, unproxied({ from: props.start, design: carryOver(from, edited, props.start) }))

const figures = computed(() => designIn(form.value))

const { outcome, refusal, canSubmit, submit } = useCommandForm(() =>
  figures.value.ok && form.value.design.name.trim() ? props.command(figures.value.value) : null,
)
const fault = computed(() => (figures.value.ok ? refusal.value : figures.value.message))

// While a field is half-typed, the last good stat block stays up.
const block = computed<StatBlock | undefined>((last) => {
  if (props.blockOf) return outcome.value ? props.blockOf(outcome.value) : last
  return figures.value.ok ? designBlock(figures.value.value, campaign.rules) : last
})

async function leave(): Promise<void> {
  await router.push(props.back())
  clear()
}

async function save(): Promise<void> {
  if (await submit()) await leave()
}
</script>

<template>
  <ScreenFrame :title :subtitle fills>
    <template #actions>
      <AppButton @click="leave">Discard</AppButton>
      <AppButton kind="primary" type="submit" form="design" :disabled="!canSubmit">Save</AppButton>
    </template>
    <div class="editor">
      <!-- Enter finishes a field here; it does not save the whole design. -->
      <form
        id="design"
        class="pane stack loose"
        @submit.prevent="save"
        @keydown.enter="($event.target as Element).matches('input') && $event.preventDefault()"
      >
        <slot />
        <DesignFields v-model="form.design" v-model:price="form.price" />
      </form>
      <div class="pane stack" role="group" aria-label="Preview" tabindex="0">
        <NoticeBox v-if="fault" tone="harm" class="sticky fault">{{ fault }}</NoticeBox>
        <StatBlockView v-if="block" :block />
      </div>
    </div>
  </ScreenFrame>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: var(--space-4);
  height: 100%;
}

.fault {
  z-index: 1;
}
</style>

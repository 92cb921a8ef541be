<script setup lang="ts">
import { Ban, CalendarSync, HandCoins, Handshake, Landmark, Pencil, Plus } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { duesOf, type DueRow } from '@shared/company/ownership/dues-list'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import ActionMenu, { type MenuItem } from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import { openedByLink } from '../ui/links'
import PanelCard from '../ui/PanelCard.vue'
import ShowMore from '../ui/ShowMore.vue'
import { useSomeOf } from '../ui/some-of'
import TagChip from '../ui/TagChip.vue'

const SettleDialog = defineAsyncComponent(() => import('./SettleDialog.vue'))

type Kind = DueRow['kind']

const KINDS = {
  promise: { noun: 'A promise', icon: Handshake, dialog: defineAsyncComponent(() => import('./PromiseDialog.vue')) },
  loan: { noun: 'A loan', icon: Landmark, dialog: defineAsyncComponent(() => import('./LoanDialog.vue')) },
  recurring: {
    noun: 'A recurring cost or income',
    icon: CalendarSync,
    dialog: defineAsyncComponent(() => import('./RecurringDialog.vue')),
  },
}

/** One ship's or owner's, of every kind; or everyone's, of one kind. */
const props = defineProps<{ title: string; holderId?: string; kind?: Kind; empty?: string }>()
const campaign = useCampaign()
const editing = ref<{ kind: Kind; id?: string } | null>(null)
if (props.kind) openedByLink({ [props.kind]: () => (editing.value = { kind: props.kind! }) })
const settling = ref<DueRow | null>(null)

const rows = computed(() =>
  duesOf(campaign.state, props.holderId, props.kind).sort((a, b) => Number(b.isDue) - Number(a.isDue)),
)
const { shown, more } = useSomeOf(() => rows.value, 12)
const additions = (Object.keys(KINDS) as Kind[]).map((kind) => ({
  label: `${KINDS[kind].noun}…`,
  icon: KINDS[kind].icon,
  run: () => (editing.value = { kind }),
}))

function menuFor(row: DueRow): MenuItem[] {
  const { id, kind } = row
  const ending: Record<Kind, Command> = {
    promise: { type: 'promise.release', promise: id },
    loan: { type: 'loan.forgive', loan: id },
    recurring: { type: 'recurring.end', recurring: id },
  }
  return [
    ...(kind === 'recurring'
      ? []
      : [{ label: 'Pay all or part…', icon: HandCoins, run: () => (settling.value = row) }]),
    { label: 'Change…', icon: Pencil, run: () => (editing.value = { kind, id }) },
    { label: kind === 'recurring' ? 'End it' : 'Cancel the debt', icon: Ban, run: () => send(ending[kind]) },
  ]
}
</script>

<template>
  <PanelCard :title>
    <template #actions>
      <AppButton
        v-if="kind"
        :icon="Plus"
        :aria-label="`Add ${KINDS[kind].noun.toLowerCase()}`"
        @click="editing = { kind }"
        >Add</AppButton
      >
      <ActionMenu v-else label="Add" :items="additions"><AppButton :icon="Plus">Add</AppButton></ActionMenu>
    </template>
    <ul v-if="rows.length > 0">
      <li v-for="row in shown" :key="row.id" class="due row">
        <component :is="KINDS[row.kind].icon" :size="16" class="faded" role="img" :aria-label="KINDS[row.kind].noun" />
        <div class="grow">
          <p>
            {{ row.who }}
            <ExplainedFigure :why="row.why"
              ><b class="figures">{{ row.amount }}</b></ExplainedFigure
            >
          </p>
          <p v-if="row.terms || row.isDue" class="small faded">
            <TagChip v-if="row.isDue" tone="harm">Unpaid</TagChip> {{ row.terms }}
          </p>
        </div>
        <AppButton
          v-if="row.isDue || (kind && kind !== 'recurring')"
          :aria-label="`Pay: ${row.who}`"
          @click="settling = row"
          >Pay</AppButton
        >
        <ActionMenu :label="`More for: ${row.who}`" :items="menuFor(row)" />
      </li>
    </ul>
    <p v-else class="faded">{{ empty ?? 'No promises, loans or recurring payments.' }}</p>
    <ShowMore v-bind="more" />
    <component
      :is="KINDS[editing.kind].dialog"
      v-if="editing"
      :due-id="editing.id"
      :holder-id
      @close="editing = null"
    />
    <SettleDialog v-if="settling" :row="settling" @close="settling = null" />
  </PanelCard>
</template>

<style scoped>
.due {
  padding-block: var(--space-2);
  border-top: 1px solid var(--rule);
}

.due:last-child {
  padding-bottom: 0;
}

.due > svg {
  align-self: start;
  margin: 2px var(--space-1) 0 0;
}
</style>

<script setup lang="ts">
import { PencilLine, Undo2, Users } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { amendableUpkeep, mistakeAt } from '@shared/campaign/corrections/mistake'
import type { Entry } from '@shared/records/ledger'
import type { LogLine } from '@shared/records/log'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import ChangePreview from './ChangePreview.vue'

const AmendDialog = defineAsyncComponent(() => import('./AmendDialog.vue'))
const AmendUpkeepDialog = defineAsyncComponent(() => import('./AmendUpkeepDialog.vue'))

/** With an entry, an import's or an advance's is corrected by itself. */
const props = defineProps<{ line: LogLine; entry?: Entry }>()
const emit = defineEmits<{ done: [] }>()
const campaign = useCampaign()
const dialog = ref<'reverse' | 'amend' | 'upkeep' | null>(null)

const mistake = computed(() => mistakeAt(campaign.whole, props.line.id, props.entry?.id))
const which = computed(() => (props.entry ? { entry: props.entry.id } : { line: props.line.id }))
const charges = computed(() => amendableUpkeep(campaign.whole, props.line, props.entry))
const links = computed(() =>
  [
    { words: 'Corrects', id: props.line.papers?.corrects },
    { words: 'Corrected by', id: mistake.value.correctedBy },
  ].flatMap(({ words, id }) => {
    const other = id ? campaign.whole.log[id - 1] : undefined
    return other ? [{ words, other }] : []
  }),
)
const canCorrect = computed(() => mistake.value.correctedBy === null && !mistake.value.obstacle)
</script>

<!-- Reverse and Amend for one line of the log, and its links to and from corrections. Empty where neither applies. -->
<template>
  <NoticeBox v-for="{ words, other } in links" :key="words" class="small">
    {{ words }} <RouterLink :to="`/log?line=${other.id}`">line {{ other.id }}</RouterLink
    >: {{ other.summary }}
  </NoticeBox>
  <div v-if="canCorrect || charges.length > 0" class="row wrap" role="group" aria-label="Correct it">
    <AppButton v-if="charges.length > 0" :icon="Users" @click="dialog = 'upkeep'">Amend upkeep…</AppButton>
    <AppButton v-if="canCorrect && mistake.command" :icon="PencilLine" @click="dialog = 'amend'">Amend…</AppButton>
    <AppButton v-if="canCorrect" :icon="Undo2" @click="dialog = 'reverse'">Reverse…</AppButton>
  </div>
  <CommandDialog
    v-if="dialog === 'reverse'"
    v-slot="{ outcome }"
    title="Reverse it"
    description="This takes back the change. Everything that happened later stays."
    action="Reverse"
    :width="540"
    :command="{ type: 'log.reverse', ...which }"
    @done="emit('done')"
    @close="dialog = null"
  >
    <p class="book prose">{{ mistake.summary }}</p>
    <ChangePreview :outcome working />
  </CommandDialog>
  <AmendDialog
    v-if="dialog === 'amend' && mistake.command"
    :mistake
    :which
    @done="emit('done')"
    @close="dialog = null"
  />
  <AmendUpkeepDialog
    v-if="dialog === 'upkeep' && charges.length > 0"
    :line
    :charges
    @done="emit('done')"
    @close="dialog = null"
  />
</template>

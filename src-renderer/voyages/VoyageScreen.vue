<script setup lang="ts">
import { Flag, Pencil, Printer, Sailboat, Trash2, Undo2 } from '@lucide/vue'
import { computed, ref, watchEffect } from 'vue'
import { RouterView, useRoute, useRouter } from 'vue-router'
import { active } from '@shared/basics/lookup'
import type { Voyage } from '@shared/records/voyages'
import { isOver, phaseOf, shipsNamed } from '@shared/sea/voyages/voyages'
import { passageWords, shipWords } from '@shared/sea/voyages/words'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import ActionMenu, { type MenuItem } from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import NameDialog from '../ui/NameDialog.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import TabBar from '../ui/TabBar.vue'
import { tabsUnder } from '../ui/tabs'
import EndDialog from './EndDialog.vue'
import PhaseChip from './PhaseChip.vue'
import { VOYAGE_TABS } from './tabs'

const props = defineProps<{ voyageId: string }>()
const campaign = useCampaign()
const route = useRoute()
const router = useRouter()
const dialog = ref<'name' | 'end' | null>(null)

const voyage = computed(() => active(campaign.state.voyages).find(({ id }) => id === props.voyageId))
const isOpen = computed(() => voyage.value && !isOver(campaign.state, voyage.value))
const home = computed(() => `/voyages/${props.voyageId}`)
const tabs = computed(() =>
  tabsUnder(
    home.value,
    VOYAGE_TABS.filter(({ whileOpen }) => isOpen.value || !whileOpen),
  ),
)
const tab = computed(() => tabs.value.find(({ to }) => to === route.path))
watchEffect(() => voyage.value && !tab.value && route.path.startsWith(`${home.value}/`) && router.replace(home.value))

const papers = computed((): MenuItem[] => [
  ...(isOpen.value ? [{ label: "The GM's sheet", run: () => router.push(`/print?voyage=${props.voyageId}`) }] : []),
  ...(voyage.value?.days
    ? [{ label: "The ship's log, for the players", run: () => router.push(`/print?ships-log=${props.voyageId}`) }]
    : []),
])

async function remove(): Promise<void> {
  if (await send({ type: 'voyage.delete', voyage: props.voyageId })) await router.push('/voyages')
}

const items = computed((): MenuItem[] => [
  { label: 'Rename…', icon: Pencil, run: () => (dialog.value = 'name') },
  ...(isOpen.value && voyage.value?.stage === 'sailing'
    ? [
        { label: 'Turn back', icon: Undo2, run: () => send({ type: 'voyage.turn-back', voyage: props.voyageId }) },
        { label: 'End the voyage here…', icon: Flag, run: () => (dialog.value = 'end') },
      ]
    : []),
  { label: 'Delete', icon: Trash2, run: remove },
])

/** A voyage that is named for its ports need not say them twice. */
function subtitleOf(named: Voyage): string {
  const passage = passageWords(campaign.state, named)
  const ships = shipWords(shipsNamed(campaign.state, named))
  return named.name.startsWith(passage) ? ships : `${ships} · ${passage}`
}
</script>

<template>
  <ScreenFrame v-if="voyage" :title="voyage.name" :subtitle="subtitleOf(voyage)" :fills="tab?.fills">
    <template #actions>
      <PhaseChip :phase="phaseOf(campaign.state, voyage)" />
      <ActionMenu v-if="papers.length > 0" label="Print" :items="papers"
        ><AppButton :icon="Printer">Print</AppButton></ActionMenu
      >
      <ActionMenu :label="`More for ${voyage.name}`" :items />
    </template>
    <template #tabs><TabBar label="The voyage's pages" :tabs /></template>
    <RouterView v-if="tab" v-slot="{ Component }"><component :is="Component" :key="voyage.id" :voyage /></RouterView>
    <NameDialog
      v-if="dialog === 'name'"
      :name="voyage.name"
      :command="(name) => ({ type: 'voyage.edit', voyage: voyageId, name })"
      @close="dialog = null"
    />
    <EndDialog v-if="dialog === 'end'" :voyage @close="dialog = null" />
  </ScreenFrame>
  <ScreenFrame v-else title="No such voyage">
    <EmptyState
      :icon="Sailboat"
      title="This voyage is not in the campaign"
      text="It was deleted, or planning it was undone. Undo or redo brings it back."
    >
      <AppButton to="/voyages">Back to the chart</AppButton>
    </EmptyState>
  </ScreenFrame>
</template>

<script setup lang="ts">
import { Copy, Pencil, Printer, Swords, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { RouterView, useRoute, useRouter } from 'vue-router'
import { fightOf, type Fight } from '@shared/fights/encounters/fight'
import { seaWords, stageWords } from '@shared/fights/encounters/words'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import NameDialog from '../ui/NameDialog.vue'
import PanelCard from '../ui/PanelCard.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import TabBar from '../ui/TabBar.vue'
import { tabsUnder } from '../ui/tabs'
import TagChip from '../ui/TagChip.vue'
import CopyEncounterDialog from './CopyEncounterDialog.vue'
import DifficultyLine from './prepare/DifficultyLine.vue'
import { ENCOUNTER_TABS } from './tabs'
import { provideFight } from './use-fight'

const props = defineProps<{ encounterId: string }>()
const campaign = useCampaign()
const route = useRoute()
const router = useRouter()
const isRenaming = ref(false)
const isCopying = ref(false)

const encounter = computed(() => {
  const found = campaign.state.encounters[props.encounterId]
  return found?.archived ? undefined : found
})
// Pages that are about to be unmounted may read it once more, so it outlives the encounter.
const fight = computed<Fight>((last) => (encounter.value ? fightOf(campaign.state, encounter.value) : last!))
provideFight(fight)
const tabs = computed(() => tabsUnder(`/encounters/${props.encounterId}`, ENCOUNTER_TABS))
const isOpen = computed(() => encounter.value?.stage !== 'closed')

async function remove(): Promise<void> {
  if (await send({ type: 'encounter.delete', encounter: props.encounterId })) await router.push('/encounters')
}

const items = computed(() => [
  ...(isOpen.value ? [{ label: 'Rename…', icon: Pencil, run: () => (isRenaming.value = true) }] : []),
  { label: 'Copy…', icon: Copy, run: () => (isCopying.value = true) },
  { label: 'Delete', icon: Trash2, run: remove },
])
</script>

<template>
  <ScreenFrame
    v-if="encounter"
    :title="encounter.name"
    :subtitle="seaWords(fight)"
    :fills="isOpen && tabs.find(({ to }) => to === route.path)?.fills"
  >
    <template #actions>
      <TagChip :tone="['prepared', 'closed'].includes(encounter.stage) ? 'plain' : 'caution'">{{
        stageWords(encounter)
      }}</TagChip>
      <AppButton v-if="isOpen" :icon="Printer" :to="`/print?encounter=${encounter.id}`">Print</AppButton>
      <ActionMenu :label="`More for ${encounter.name}`" :items />
    </template>
    <template v-if="isOpen" #tabs><TabBar label="Encounter pages" :tabs /></template>
    <RouterView v-if="isOpen" :key="encounter.id" />
    <PanelCard v-else title="Outcome" hint="The campaign's ships keep their damage and losses. The Log has every roll.">
      <p v-for="(line, place) in encounter.outcome" :key="place" class="book">{{ line }}</p>
      <DifficultyLine />
      <div class="row">
        <AppButton :icon="Copy" @click="isCopying = true">Use it again</AppButton
        ><AppButton to="/encounters">All encounters</AppButton>
      </div>
    </PanelCard>
    <CopyEncounterDialog v-if="isCopying" :encounter @close="isCopying = false" />
    <NameDialog
      v-if="isRenaming"
      :name="encounter.name"
      :command="(name) => ({ type: 'encounter.edit', encounter: encounterId, name })"
      @close="isRenaming = false"
    />
  </ScreenFrame>
  <ScreenFrame v-else title="No such encounter">
    <EmptyState
      :icon="Swords"
      title="This encounter is not in the campaign"
      text="It was deleted, or adding it was undone. Undo or redo brings it back."
    >
      <AppButton to="/encounters">All encounters</AppButton>
    </EmptyState>
  </ScreenFrame>
</template>

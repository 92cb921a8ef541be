<script setup lang="ts">
import { ArchiveRestore, CalendarDays, Compass, FileInput, Flag, Hourglass, Pencil, Plus } from '@lucide/vue'
import { computed, defineAsyncComponent } from 'vue'
import { useRouter } from 'vue-router'
import { formatFullDay } from '@shared/basics/calendar/week'
import { counted } from '@shared/basics/text/words'
import { fleetOf } from '@shared/ships/fleets/fleets'
import { useCampaign } from '../stores/campaign'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import { useDialog } from '../ui/links'
import ScreenFrame from '../ui/ScreenFrame.vue'
import WhenNear from '../ui/WhenNear.vue'
import AttentionPanel from './AttentionPanel.vue'
import { firstStepsPreference } from './first-steps'
import FleetSection from './FleetSection.vue'

const AdvanceDialog = defineAsyncComponent(() => import('../time/AdvanceDialog.vue'))
const FirstSteps = defineAsyncComponent(() => import('./FirstSteps.vue'))
const FleetDialog = defineAsyncComponent(() => import('./FleetDialog.vue'))
const DeletedDialog = defineAsyncComponent(() => import('./DeletedDialog.vue'))
const NameDialog = defineAsyncComponent(() => import('../ui/NameDialog.vue'))

const TILES_AT_ONCE = 12

const campaign = useCampaign()
const router = useRouter()
const dialog = useDialog('advance', 'fleet', 'deleted', 'name')

const today = computed(() => formatFullDay(campaign.state.calendar, campaign.state.day))
const firstSteps = firstStepsPreference()
if (firstSteps.value === 'not-begun' && Object.keys(campaign.state.ships).length === 0) firstSteps.value = 'shown'

const shipsByFleet = computed(() => {
  const groups = new Map([...campaign.fleets, null].map((fleet) => [fleet, [] as typeof campaign.ships]))
  for (const ship of campaign.ships) groups.get(fleetOf(campaign.state, ship))!.push(ship)
  let left = TILES_AT_ONCE
  return [...groups].flatMap(([fleet, ships]) => {
    const firstSeen = Math.max(0, left)
    left -= ships.length
    return fleet || ships.length > 0 ? [{ fleet, ships, firstSeen }] : []
  })
})

const menu = [
  { label: 'Rename the campaign…', icon: Pencil, run: () => (dialog.value = 'name') },
  { label: 'Set the date or the calendar', icon: CalendarDays, run: () => router.push('/campaign/calendar') },
  { label: 'Restore something deleted…', icon: ArchiveRestore, run: () => (dialog.value = 'deleted') },
]
</script>

<template>
  <ScreenFrame title="Harbour" :subtitle="`${today} · ${counted(campaign.ships.length, 'ship')}`">
    <template #actions>
      <AppButton :icon="FileInput" to="/import">Import</AppButton>
      <AppButton :icon="Flag" @click="dialog = 'fleet'">New fleet</AppButton>
      <AppButton :icon="Plus" to="/ships/new">Add a ship</AppButton>
      <AppButton kind="primary" :icon="Hourglass" @click="dialog = 'advance'">Advance time</AppButton>
      <ActionMenu label="More for the campaign" :items="menu" />
    </template>

    <FirstSteps v-if="firstSteps === 'shown'" @hide="firstSteps = 'done'" />
    <AttentionPanel />
    <WhenNear
      v-for="section in shipsByFleet"
      :id="section.fleet?.id"
      :key="section.fleet?.id ?? 'none'"
      :height="40 + 70 * section.ships.length"
      :at-once="section.firstSeen > 0"
      ><FleetSection v-bind="section"
    /></WhenNear>
    <EmptyState
      v-if="shipsByFleet.length === 0 && firstSteps !== 'shown'"
      :icon="Compass"
      title="The harbour is empty"
      text="Add a ship from one of twelve designs, or drop a 5etools or Foundry file here. You can add fleets and ports later."
    >
      <AppButton kind="primary" :icon="Plus" to="/ships/new">Add the first ship</AppButton>
    </EmptyState>

    <AdvanceDialog v-if="dialog === 'advance'" @close="dialog = null" />
    <FleetDialog v-if="dialog === 'fleet'" @close="dialog = null" />
    <DeletedDialog v-if="dialog === 'deleted'" @close="dialog = null" />
    <NameDialog
      v-if="dialog === 'name'"
      :name="campaign.state.name"
      :command="(name) => ({ type: 'campaign.rename', name })"
      @close="dialog = null"
    />
  </ScreenFrame>
</template>

<script setup lang="ts">
import { MapPin, PencilLine, Printer, Ship as ShipIcon, Waves } from '@lucide/vue'
import { computed, ref } from 'vue'
import { RouterView, useRoute } from 'vue-router'
import { statBlock } from '@shared/papers/stat-block/stat-block'
import { portOf } from '@shared/ships/ports/ports'
import OpenPlayNotice from '../encounters/OpenPlayNotice.vue'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import TabBar from '../ui/TabBar.vue'
import { tabsUnder } from '../ui/tabs'
import MoveShipDialog from './MoveShipDialog.vue'
import ShipMenu from './ShipMenu.vue'
import { SHIP_TABS } from './tabs'
import TallyDialog from './TallyDialog.vue'

const props = defineProps<{ shipId: string }>()
const campaign = useCampaign()
const route = useRoute()
const dialog = ref<'move' | 'tally' | null>(null)

const ship = computed(() => campaign.ships.find(({ id }) => id === props.shipId))
const port = computed(() => ship.value && portOf(campaign.state, ship.value))
const tabs = computed(() => tabsUnder(`/ships/${props.shipId}`, SHIP_TABS))
</script>

<template>
  <ScreenFrame
    v-if="ship"
    :title="ship.name"
    :subtitle="statBlock(campaign.state, ship).kindLine"
    :fills="tabs.find(({ to }) => to === route.path)?.fills"
  >
    <template #actions>
      <AppButton :icon="port ? MapPin : Waves" title="Move to another port or fleet" @click="dialog = 'move'">
        <span class="place clipped">{{ port?.name ?? 'At sea' }}</span>
      </AppButton>
      <AppButton :icon="PencilLine" @click="dialog = 'tally'">After the game</AppButton>
      <AppButton :icon="Printer" :to="`/print?ship=${ship.id}`">Print</AppButton>
      <ShipMenu :ship />
    </template>
    <template #tabs><TabBar label="Ship pages" :tabs /></template>
    <OpenPlayNotice :ship />
    <RouterView v-slot="{ Component }"><component :is="Component" :key="ship.id" :ship /></RouterView>
    <MoveShipDialog v-if="dialog === 'move'" :ship @close="dialog = null" />
    <TallyDialog v-if="dialog === 'tally'" :ship @close="dialog = null" />
  </ScreenFrame>
  <ScreenFrame v-else title="No such ship">
    <EmptyState
      :icon="ShipIcon"
      title="This ship is not in the campaign"
      text="She was deleted, or you undid adding her. Use Undo or Redo to get her back."
    >
      <AppButton to="/harbour">Back to the Harbour</AppButton>
    </EmptyState>
  </ScreenFrame>
</template>

<style scoped>
.place {
  max-width: 130px;
}
</style>

<script setup lang="ts">
import { Map as MapIcon, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { RouterView, useRoute, useRouter } from 'vue-router'
import { milesWords } from '@shared/sea/voyages/words'
import ScaleDialog from '../chart/ScaleDialog.vue'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import { openedByLink } from '../ui/links'
import ScreenFrame from '../ui/ScreenFrame.vue'
import TabBar from '../ui/TabBar.vue'
import { tabsUnder } from '../ui/tabs'
import PlanDialog from './PlanDialog.vue'
import { VOYAGES_TABS } from './tabs'

const campaign = useCampaign()
const route = useRoute()
const router = useRouter()
const tabs = tabsUnder('/voyages', VOYAGES_TABS)
const isScaling = ref(false)
openedByLink({ map: () => (isScaling.value = true) })
const chart = computed(() => campaign.state.chart)
</script>

<template>
  <ScreenFrame
    title="Voyages"
    :subtitle="`${chart.picture ? 'Your map' : 'No map yet'}, ${milesWords(chart.widthMiles)} across`"
    :fills="tabs.find(({ to }) => to === route.path)?.fills"
  >
    <template #actions>
      <AppButton :icon="MapIcon" @click="isScaling = true">Map and scale</AppButton>
      <AppButton
        kind="primary"
        :icon="Plus"
        :disabled="campaign.ships.length === 0"
        @click="router.replace({ query: { plan: '' } })"
      >
        Plan a voyage
      </AppButton>
    </template>
    <template #tabs><TabBar label="The voyages' pages" :tabs /></template>
    <RouterView />
    <ScaleDialog v-if="isScaling" @close="isScaling = false" />
    <PlanDialog
      v-if="'plan' in route.query && campaign.ships.length > 0"
      :ship-id="String(route.query['plan'] ?? '')"
      :port-id="String(route.query['to'] ?? '')"
      :cancel="() => router.replace({ query: {} })"
    />
  </ScreenFrame>
</template>

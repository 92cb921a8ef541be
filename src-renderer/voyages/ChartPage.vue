<script setup lang="ts">
import { Keyboard, MapPin, MapPinOff, Sailboat } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { active } from '@shared/basics/lookup'
import type { Point } from '@shared/records/chart'
import type { Port } from '@shared/records/ports'
import { isOver } from '@shared/sea/voyages/voyages'
import ChartLayout from '../chart/ChartLayout.vue'
import ChartPorts from '../chart/ChartPorts.vue'
import ChartShips from '../chart/ChartShips.vue'
import PinPortDialog from '../chart/PinPortDialog.vue'
import RouteLine from '../chart/RouteLine.vue'
import SeaChart from '../chart/SeaChart.vue'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import ActionMenu, { type MenuItem } from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import PanelCard from '../ui/PanelCard.vue'
import VoyageList from './VoyageList.vue'

const campaign = useCampaign()
const router = useRouter()
const chart = useTemplateRef('chart')
const pinning = shallowRef<Port | null>(null)
const typing = shallowRef<Port | null>(null)

const voyages = computed(() => active(campaign.state.voyages))
const open = computed(() => voyages.value.filter((voyage) => !isOver(campaign.state, voyage)))
const hint = computed(() => {
  if (pinning.value) return `Click where ${pinning.value.name} is, or use the arrow keys and press Enter.`
  const isBare = !campaign.state.chart.picture && campaign.ports.every(({ at }) => !at)
  return isBare ? 'Drop your own map here, or pin your ports on this plain sea.' : undefined
})

function beginPinning(port: Port): void {
  pinning.value = port
  chart.value?.focus()
}

function pin(at: Point): void {
  void send({ type: 'port.pin', port: pinning.value!.id, at })
  pinning.value = null
}

const sailTo = (port: Port): unknown => router.replace({ query: { plan: '', to: port.id } })

const menu = (port: Port): MenuItem[] => [
  { label: 'Plan a voyage here…', icon: Sailboat, run: () => sailTo(port) },
  { label: 'Type its position…', icon: Keyboard, run: () => (typing.value = port) },
  ...(port.at
    ? [
        {
          label: 'Remove from the chart',
          icon: MapPinOff,
          run: () => send({ type: 'port.pin', port: port.id, at: null }),
        },
      ]
    : []),
]
</script>

<template>
  <ChartLayout @keydown.esc="pinning = null">
    <template #chart>
      <SeaChart ref="chart" :place="pinning ? pin : undefined" :hint>
        <RouteLine v-for="voyage in open" :key="voyage.id" :voyage :is-faint="voyage.stage === 'planned'" />
        <ChartPorts movable :choose="sailTo" />
        <ChartShips />
      </SeaChart>
    </template>
    <PanelCard title="Your voyages">
      <VoyageList v-if="voyages.length > 0" :voyages />
      <p v-else-if="campaign.ships.length > 0" class="faded">
        None yet. Plan a voyage to see its odds, and then sail it a day at a time.
      </p>
      <p v-else class="faded">A voyage needs a ship. <RouterLink to="/ships/new">Add one</RouterLink> first.</p>
    </PanelCard>
    <PanelCard
      title="Ports"
      :hint="campaign.ports.length > 0 ? 'Drag a pin to move it, or click it to sail there.' : undefined"
    >
      <ul v-if="campaign.ports.length > 0" class="stack tight">
        <li v-for="port in campaign.ports" :key="port.id" class="row" :aria-label="port.name">
          <span class="grow clipped">{{ port.name }}</span>
          <AppButton v-if="!port.at" :icon="MapPin" :aria-pressed="pinning === port" @click="beginPinning(port)"
            >Pin</AppButton
          >
          <ActionMenu :label="`More for ${port.name}`" :items="menu(port)" />
        </li>
      </ul>
      <p v-else class="faded">None yet. <RouterLink to="/ports">Add a port</RouterLink>, and then pin it here.</p>
    </PanelCard>
    <PinPortDialog v-if="typing" :port="typing" @close="typing = null" />
  </ChartLayout>
</template>

<script setup lang="ts">
import { MapPin, Pencil, Plus, Trash2 } from '@lucide/vue'
import { shallowRef } from 'vue'
import type { Port } from '@shared/ports/schema'
import { capitalised, figure, spelledOut } from '@shared/text/words'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import PanelCard from '../ui/PanelCard.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import PortDialog from './PortDialog.vue'

const campaign = useCampaign()
const editing = shallowRef<{ port?: Port } | null>(null)
</script>

<template>
  <ScreenFrame title="Ports" subtitle="Where ships are mended and refitted">
    <template #actions>
      <AppButton kind="primary" :icon="Plus" @click="editing = {}">New port</AppButton>
    </template>
    <PanelCard
      v-for="port in campaign.ports"
      :key="port.id"
      :title="port.name"
      :hint="`${capitalised(spelledOut(port.size))} · prices ×${figure(port.priceFactor)}`"
    >
      <template #actions>
        <AppButton kind="quiet" :icon="Pencil" :label="`Edit ${port.name}`" @click="editing = { port }" />
        <AppButton
          kind="quiet"
          :icon="Trash2"
          :label="`Delete ${port.name}`"
          @click="send({ type: 'port.delete', port: port.id })"
        />
      </template>
      <p v-if="port.notes" class="book prose">{{ port.notes }}</p>
    </PanelCard>
    <EmptyState
      v-if="campaign.ports.length === 0"
      :icon="MapPin"
      title="No ports yet"
      text="A ship needs a port for a dockyard's repairs and refits."
    />
    <PortDialog v-if="editing" :port="editing.port" @close="editing = null" />
  </ScreenFrame>
</template>

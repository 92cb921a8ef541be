<script setup lang="ts">
import { Anchor, Sailboat, Users } from '@lucide/vue'
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import type { Ship } from '@shared/records/ships'
import { boatsOf } from '@shared/ships/ship/ships'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import PanelCard from '../ui/PanelCard.vue'
import CarryDialog from './CarryDialog.vue'
import CommissionDialog from './CommissionDialog.vue'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const isCarrying = ref(false)
const launching = ref<string>()
const boats = computed(() => boatsOf(campaign.state, props.ship))

const hint = computed(() => {
  const { service, carrierId } = props.ship
  if (carrierId !== null)
    return `She is carried by ${campaign.state.ships[carrierId]!.name}, and travels with that ship.`
  return service === 'laid-up'
    ? 'She is out of service, and costs nothing.'
    : 'She is in service. Taking her out of service dismisses her sailors.'
})
</script>

<template>
  <PanelCard title="Service" :hint>
    <ul v-if="boats.length > 0" class="stack tight">
      <li v-for="boat in boats" :key="boat.id" class="row">
        <p class="grow">
          Boat: <RouterLink :to="`/ships/${boat.id}`">{{ boat.name }}</RouterLink>
        </p>
        <AppButton :aria-label="`Launch ${boat.name}`" @click="launching = boat.id">Launch</AppButton>
      </li>
    </ul>
    <div class="row wrap">
      <AppButton
        v-if="ship.service === 'in-service'"
        :icon="Anchor"
        @click="send({ type: 'ship.lay-up', ship: ship.id })"
      >
        Take out of service
      </AppButton>
      <AppButton v-else :icon="Users" @click="launching = ship.id">Return to service</AppButton>
      <AppButton v-if="ship.service !== 'carried'" :icon="Sailboat" @click="isCarrying = true">Carry a boat</AppButton>
    </div>
    <CarryDialog v-if="isCarrying" :ship @close="isCarrying = false" />
    <CommissionDialog v-if="launching" :ship="campaign.state.ships[launching]!" @close="launching = undefined" />
  </PanelCard>
</template>

<script setup lang="ts">
import { Plus, Swords } from '@lucide/vue'
import { computed } from 'vue'
import type { Ship } from '@shared/records/ships'
import { isOn } from '@shared/rulebooks/rules'
import { voyagesOf } from '@shared/sea/voyages/voyages'
import EventPanel from '../hazards/EventPanel.vue'
import HazardDayPanel from '../hazards/HazardDayPanel.vue'
import PilotPanel from '../hazards/PilotPanel.vue'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import PanelCard from '../ui/PanelCard.vue'
import VoyageList from './VoyageList.vue'
import GroupCheckPanel from '../hazards/GroupCheckPanel.vue'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const voyages = computed(() => voyagesOf(campaign.state, props.ship))
</script>

<template>
  <div class="halves">
    <div class="stack loose">
      <PanelCard title="Voyages">
        <template #actions><AppButton :icon="Plus" :to="`/voyages?plan=${ship.id}`">Plan a voyage</AppButton></template>
        <VoyageList v-if="voyages.length > 0" :voyages />
        <p v-else class="faded">None yet. On a voyage, the weather, hazards and events are rolled each day.</p>
      </PanelCard>
      <PanelCard
        v-if="isOn(campaign.rules, 'crew-scenes')"
        title="A crew scene"
        hint="Each check that succeeds removes dice from a pool of damage."
      >
        <template #actions>
          <AppButton :icon="Swords" :to="`/ships/${ship.id}/scene`">{{
            ship.scene ? 'Continue the scene' : 'Set up a scene'
          }}</AppButton>
        </template>
      </PanelCard>
      <PilotPanel :ship />
    </div>
    <div class="stack loose">
      <GroupCheckPanel v-if="isOn(campaign.rules, 'group-hazards')" :ship />
      <HazardDayPanel v-if="isOn(campaign.rules, 'hazards')" :ship />
      <EventPanel :ship />
    </div>
  </div>
</template>

<script setup lang="ts">
import { computed } from 'vue'
import { crewConcerns } from '@shared/campaign/attention/ship-concerns'
import type { Ship } from '@shared/records/ships'
import { isOn } from '@shared/rulebooks/rules'
import { managementOf } from '@shared/ships/crew/managed'
import ConcernActions from '../harbour/ConcernActions.vue'
import { useCampaign } from '../stores/campaign'
import NoticeBox from '../ui/NoticeBox.vue'
import HandsPanel from './HandsPanel.vue'
import ManagedPanel from './ManagedPanel.vue'
import MoralePanel from './MoralePanel.vue'
import MusterPanel from './MusterPanel.vue'
import QualityPanel from './QualityPanel.vue'
import ServicePanel from './ServicePanel.vue'
import UpkeepPanel from './UpkeepPanel.vue'
import { hasUpkeep } from '@shared/ships/crew/upkeep'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const isManaged = computed(() => managementOf(props.ship, campaign.rules) !== null)
const concerns = computed(() => [...crewConcerns(props.ship, campaign.rules)])
</script>

<template>
  <NoticeBox v-for="{ tone, text, actions } in concerns" :key="text" :tone class="row">
    <p class="grow">{{ text }}</p>
    <ConcernActions :actions />
  </NoticeBox>
  <div class="halves">
    <div class="stack loose">
      <ManagedPanel v-if="isManaged" :ship />
      <MusterPanel :ship />
      <ServicePanel :ship />
      <ManagedPanel v-if="isOn(campaign.rules, 'managed-ships') && !isManaged" :ship />
    </div>
    <div class="stack loose">
      <HandsPanel :ship />
      <QualityPanel v-if="isOn(campaign.rules, 'quality')" :ship />
      <MoralePanel v-if="isOn(campaign.rules, 'morale')" :ship />
      <UpkeepPanel v-if="hasUpkeep(campaign.rules)" :ship />
    </div>
  </div>
</template>

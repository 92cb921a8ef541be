<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Ship } from '@shared/records/ships'
import { eventTable } from '@shared/sea/hazards/event-table'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import { byNameOr } from '../ui/options'
import PanelCard from '../ui/PanelCard.vue'
import SelectField from '../ui/SelectField.vue'
import { useResult } from './use-result'

defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const { result, roll } = useResult()
const event = ref<string | null>(null)
const events = computed(() => eventTable(campaign.state, campaign.rules))
</script>

<template>
  <PanelCard v-if="events.length > 0" title="An event" hint="Run one event now. No day passes.">
    <div class="row">
      <SelectField v-model="event" class="grow" label="Event" hide-label :options="byNameOr('One at random', events)" />
      <AppButton :icon="Dices" @click="roll({ type: 'event.face', ship: ship.id, event: event ?? undefined })"
        >Run the event</AppButton
      >
    </div>
    <NoticeBox v-if="result">{{ result }}</NoticeBox>
  </PanelCard>
</template>

<script setup lang="ts">
import { Ship as ShipIcon } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import { figure } from '@shared/basics/text/words'
import { statBlock } from '@shared/papers/stat-block/stat-block'
import { daysAhead } from '@shared/sea/voyages/outlook'
import { voyageOf } from '@shared/sea/voyages/voyages'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import MeterBar from '../ui/MeterBar.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import CrewScene from './CrewScene.vue'

const props = defineProps<{ shipId: string }>()
const campaign = useCampaign()
const route = useRoute()
const endedAt = ref(0)

const ship = computed(() => campaign.ships.find(({ id }) => id === props.shipId))
const hull = computed(() => statBlock(campaign.state, ship.value!).parts[0]!)
const voyage = computed(() => ship.value && voyageOf(campaign.state, ship.value))
const hazard = computed(() =>
  'hazard' in route.query && voyage.value
    ? daysAhead(campaign.state, voyage.value, campaign.rules).next().value?.hazard
    : null,
)
const ending = computed(() => (ship.value?.scene ? undefined : campaign.whole.log[endedAt.value - 1]))
</script>

<template>
  <ScreenFrame
    v-if="ship"
    :title="ship.name"
    :subtitle="hazard ? `A crew scene, in place of her next day's hazard checks` : 'A crew scene'"
  >
    <template #actions>
      <div v-if="hull.hp !== null && hull.maxHp !== null" class="hull row small">
        <span class="faded">Hull</span>
        <MeterBar class="grow" label="Hull HP" :value="hull.hp" :max="hull.maxHp" />
        <span class="figures"
          ><b>{{ figure(hull.hp) }}</b> / {{ figure(hull.maxHp) }}</span
        >
      </div>
      <AppButton :to="voyage ? `/voyages/${voyage.id}` : `/ships/${ship.id}`"
        >Back to {{ voyage ? 'the voyage' : 'the ship' }}</AppButton
      >
    </template>
    <NoticeBox v-if="ending?.type === 'scene.end'" tone="caution" class="book">{{ ending.summary }}</NoticeBox>
    <div v-if="hazard && ending?.type === 'scene.end'" class="row">
      <AppButton kind="primary" :to="`/voyages/${voyage!.id}`">Continue the voyage</AppButton>
      <AppButton @click="endedAt = 0">Play another round</AppButton>
    </div>
    <CrewScene
      v-else
      :ship
      :name="hazard?.name"
      :for-hazard="Boolean(hazard)"
      :done="() => (endedAt = campaign.whole.log.length)"
    />
  </ScreenFrame>
  <ScreenFrame v-else title="No such ship">
    <EmptyState :icon="ShipIcon" title="This ship is not in the campaign" text="Undo or redo brings her back.">
      <AppButton to="/harbour">Back to the Harbour</AppButton>
    </EmptyState>
  </ScreenFrame>
</template>

<style scoped>
.hull {
  width: 240px;
  margin-right: var(--space-3);
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import type { Ship } from '@shared/records/ships'
import { allOpenPlay, openPlayOf, type OpenPlay } from '@shared/sea/doing/busy'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import NoticeBox from '../ui/NoticeBox.vue'

const props = defineProps<{ /** With no ship, it shows everything that stops days from passing. */ ship?: Ship }>()
const emit = defineEmits<{ go: [] }>()
const campaign = useCampaign()
const open = computed(() =>
  props.ship ? [openPlayOf(campaign.state, props.ship) ?? []].flat() : allOpenPlay(campaign.state),
)

const WORDS = {
  fight: { go: 'Go to the encounter', end: 'End the encounter' },
  scene: { go: 'Go to the scene', end: 'Drop the scene' },
}
const pageOf = ({ kind, id }: OpenPlay): string => (kind === 'fight' ? `/encounters/${id}/run` : `/ships/${id}/scene`)

function end({ kind, id }: OpenPlay): void {
  void send(kind === 'fight' ? { type: 'encounter.end', encounter: id } : { type: 'scene.drop', ship: id })
}
</script>

<!-- A fight or a crew scene that is holding things up, with the ways out of it. -->
<template>
  <NoticeBox v-for="play in open" :key="play.id" tone="caution" class="row wrap">
    <p class="text">
      {{ play.text }}
      {{ ship ? 'She cannot be moved, repaired or sold until it ends.' : 'No days can pass until it ends.' }}
    </p>
    <div class="row wrap">
      <AppButton :to="pageOf(play)" @click="emit('go')">{{ WORDS[play.kind].go }}</AppButton>
      <AppButton @click="end(play)">{{ WORDS[play.kind].end }}</AppButton>
    </div>
  </NoticeBox>
</template>

<style scoped>
.text {
  flex: 1 1 240px;
}
</style>

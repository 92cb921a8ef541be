<script setup lang="ts">
import { computed } from 'vue'
import { sinceInParts } from '@shared/papers/news/since-game-night'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import FoldedPart from '../ui/FoldedPart.vue'
import SinceView from './SinceView.vue'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const since = computed(() => sinceInParts(campaign.whole))
</script>

<template>
  <AppDialog
    v-if="since"
    title="Since the last game night"
    :description="`${since.players.title} · ${since.players.span}`"
    :width="720"
    @close="emit('close')"
    @submit="emit('close')"
  >
    <SinceView :since="since.players" />
    <FoldedPart v-if="since.gm.ships.length + since.gm.events.length > 0" title="For the GM only">
      <SinceView :since="since.gm" />
    </FoldedPart>
    <template #actions><AppButton kind="primary" type="submit">Done</AppButton></template>
  </AppDialog>
</template>

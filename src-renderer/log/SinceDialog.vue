<script setup lang="ts">
import { computed } from 'vue'
import { sinceGameNight } from '@shared/papers/news/since-game-night'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import FoldedPart from '../ui/FoldedPart.vue'
import SinceView from './SinceView.vue'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const since = computed(() => sinceGameNight(campaign.whole))
</script>

<template>
  <AppDialog
    v-if="since"
    title="Since the last game night"
    :description="`${since.title} · ${since.span}`"
    :width="720"
    @close="emit('close')"
    @submit="emit('close')"
  >
    <SinceView :since :secret="false" />
    <FoldedPart v-if="[...since.ships, ...since.events].some(({ isSecret }) => isSecret)" title="For the GM only">
      <SinceView :since secret />
    </FoldedPart>
    <template #actions><AppButton kind="primary" type="submit">Done</AppButton></template>
  </AppDialog>
</template>

<script setup lang="ts">
import { statBlock } from '@shared/papers/stat-block/stat-block'
import { useCampaign } from '../stores/campaign'
import DesignEditor from './DesignEditor.vue'

const { shipId } = defineProps<{ shipId: string }>()
const ship = useCampaign().state.ships[shipId]!
</script>

<template>
  <DesignEditor
    :title="ship.name"
    subtitle="This ship's stats, without modifications. No other ship changes."
    :draft-key="`figures:${shipId}`"
    :start="ship.design"
    :command="(figures) => ({ type: 'ship.figures', ship: shipId, figures })"
    :block-of="({ state }) => statBlock(state, state.ships[shipId]!)"
    :back="() => `/ships/${shipId}`"
  />
</template>

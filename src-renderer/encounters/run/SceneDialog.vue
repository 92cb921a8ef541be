<script setup lang="ts">
import type { Ship } from '@shared/records/ships'
import CrewScene from '../../scenes/CrewScene.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { useFight } from '../use-fight'

const props = defineProps<{ ship: Ship; close: () => void }>()
const { fight, give } = useFight()

async function done(): Promise<void> {
  props.close()
  await give({ type: 'fight.round' })
}
</script>

<template>
  <AppDialog
    :title="`A crew scene aboard ${ship.name}`"
    description="It replaces the rest of this round."
    :width="900"
    @close="close"
  >
    <CrewScene :ship :name="`Round ${fight.encounter.round}`" :done />
  </AppDialog>
</template>

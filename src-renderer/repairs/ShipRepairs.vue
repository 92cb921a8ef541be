<script setup lang="ts">
import type { Ship } from '@shared/ships/schema'
import AppButton from '../ui/AppButton.vue'
import ChestChange from '../ui/ChestChange.vue'
import { useCommandForm } from '../ui/command-form'
import FigureChanges from '../ui/FigureChanges.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import PanelCard from '../ui/PanelCard.vue'

const props = defineProps<{ ship: Ship }>()
const { outcome, refusal, submit } = useCommandForm(() => ({ type: 'repair', ship: props.ship.id, method: 'dockyard' }))
</script>

<template>
  <PanelCard title="Dockyard">
    <NoticeBox v-if="refusal">{{ refusal }}</NoticeBox>
    <template v-else-if="outcome && outcome.change.ledger.length > 0">
      <FigureChanges :ship :outcome />
      <ChestChange :ship :outcome />
      <p><AppButton kind="primary" @click="submit">Repair her</AppButton></p>
    </template>
    <p v-else class="faded">She has no damage to mend.</p>
  </PanelCard>
</template>

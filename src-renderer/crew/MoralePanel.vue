<script setup lang="ts">
import { Eye, Gift } from '@lucide/vue'
import type { Ship } from '@shared/records/ships'
import { moodWords } from '@shared/rulebooks/crew'
import AppButton from '../ui/AppButton.vue'
import { useDialog } from '../ui/links'
import PanelCard from '../ui/PanelCard.vue'
import InsightDialog from './InsightDialog.vue'
import ScoreScale from './ScoreScale.vue'
import TreatDialog from './TreatDialog.vue'

defineProps<{ ship: Ship }>()
const dialog = useDialog('treat', 'read')
</script>

<template>
  <PanelCard title="Morale" hint="Morale is added to rolls in crew scenes, and to rolls for giving orders.">
    <ScoreScale :ship score="morale" :now="ship.crew.morale" />
    <p>{{ moodWords(ship.crew.morale) }}</p>
    <div class="row wrap">
      <AppButton :icon="Gift" @click="dialog = 'treat'">Reward the crew</AppButton>
      <AppButton :icon="Eye" @click="dialog = 'read'">Check their mood</AppButton>
    </div>
    <TreatDialog v-if="dialog === 'treat'" :ship @close="dialog = null" />
    <InsightDialog v-if="dialog === 'read'" :ship @close="dialog = null" />
  </PanelCard>
</template>

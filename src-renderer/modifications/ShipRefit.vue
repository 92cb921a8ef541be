<script setup lang="ts">
import { modificationsOnOffer } from '@shared/modifications/catalogue'
import type { Ship } from '@shared/ships/schema'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import { ref } from 'vue'
import AppButton from '../ui/AppButton.vue'
import ChestChange from '../ui/ChestChange.vue'
import FigureChanges from '../ui/FigureChanges.vue'
import PanelCard from '../ui/PanelCard.vue'

defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const mod = ref<string | null>(null)
</script>

<template>
  <div class="tiles">
    <PanelCard
      v-for="{ id, name, text } in modificationsOnOffer(campaign.state, campaign.rules)"
      :key="id"
      :title="name"
      :hint="text"
    >
      <AppButton @click="mod = id">Fit…</AppButton>
    </PanelCard>
  </div>
  <CommandDialog
    v-if="mod"
    v-slot="{ outcome }"
    title="Refit"
    action="Fit it"
    :command="{ type: 'mod.install', ship: ship.id, mod }"
    @close="mod = null"
  >
    <template v-if="outcome"><FigureChanges :ship :outcome /><ChestChange :ship :outcome /></template>
  </CommandDialog>
</template>

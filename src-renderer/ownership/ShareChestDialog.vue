<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { chestMates } from '@shared/company/ownership/chests'
import type { Ship } from '@shared/records/ships'
import ChangePreview from '../ledger/ChangePreview.vue'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import MoneyField from '../ui/MoneyField.vue'
import { byNameOr } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

const { ship } = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const mates = chestMates(campaign.state, ship).map(({ id }) => id)
const isSharing = mates.length > 1 || ship.chestId !== null
const others = campaign.ships.filter(({ id }) => !mates.includes(id))
const host = ref<string | null>(null)
const take = ref('')

const command = computed((): Command | null => {
  if (host.value) return { type: 'chest.share', ship: ship.id, with: host.value }
  return isSharing ? { type: 'chest.leave', ship: ship.id, take: take.value.trim() || undefined } : null
})
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    title="Share a chest"
    description="Ships that share a chest keep all their money in it. Each entry still says which ship it was for."
    :action="isSharing && !host ? 'Stop sharing' : 'Share the chest'"
    :command
  >
    <SelectField v-model="host" :label="`${ship.name} shares with`" :options="byNameOr('No other ship', others)" />
    <MoneyField
      v-if="isSharing && !host"
      v-model="take"
      label="Money that she takes with her"
      placeholder="An equal part"
    />
    <ChangePreview :outcome />
  </CommandDialog>
</template>

<script setup lang="ts">
import { ref } from 'vue'
import type { Voyage } from '@shared/records/voyages'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import { byNameOr } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import ShipsField from './ShipsField.vue'

const { voyage } = defineProps<{ voyage: Voyage }>()
const campaign = useCampaign()
const ships = ref(voyage.members.flatMap(({ shipId }) => (campaign.state.ships[shipId]!.archived ? [] : [shipId])))
const from = ref(campaign.ports.find(({ id }) => id === voyage.origin.portId)?.id ?? null)
</script>

<template>
  <CommandDialog
    title="Change ships or start port"
    action="Save"
    :command="ships.length > 0 ? { type: 'voyage.edit', voyage: voyage.id, ships, from } : null"
    :width="520"
  >
    <ShipsField v-model="ships" />
    <SelectField v-model="from" label="From" :options="byNameOr('Where she is now', campaign.ports)" />
  </CommandDialog>
</template>

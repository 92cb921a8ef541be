<script setup lang="ts">
import { ref } from 'vue'
import type { Ship } from '@shared/records/ships'
import { afloatAlongside } from '@shared/ships/ports/ports'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import { byName } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

const { ship } = defineProps<{ ship: Ship }>()
const boats = afloatAlongside(useCampaign().state, ship)
  .filter(({ carrierId }) => carrierId !== ship.id)
  .sort((a, b) => (a.design.length ?? 0) - (b.design.length ?? 0))
const boat = ref(boats[0]?.id ?? '')
</script>

<template>
  <CommandDialog
    title="Carry a boat"
    :description="`The boat travels with ${ship.name} and pays no upkeep. Everyone in the boat moves to the ship.`"
    action="Carry the boat"
    :command="boat ? { type: 'ship.carry', ship: ship.id, boat } : null"
  >
    <SelectField v-if="boat" v-model="boat" label="Boat" :options="byName(boats)" />
    <NoticeBox v-else>No other ship is here. Add a rowboat in the same place first.</NoticeBox>
  </CommandDialog>
</template>

<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { Command } from '@shared/campaign/commands'
import type { Ship } from '@shared/records/ships'
import { fleetOf } from '@shared/ships/fleets/fleets'
import { portOf } from '@shared/ships/ports/ports'
import PortField from '../ports/PortField.vue'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import { byNameOr } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

const { ship } = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const was = { port: portOf(campaign.state, ship)?.id ?? null, fleet: fleetOf(campaign.state, ship)?.id ?? null }
const form = reactive({ ...was })

const command = computed((): Command | null => {
  const port = form.port === was.port ? undefined : form.port
  const fleet = form.fleet === was.fleet ? undefined : form.fleet
  return port === undefined && fleet === undefined ? null : { type: 'ship.move', ship: ship.id, port, fleet }
})
</script>

<template>
  <CommandDialog :title="`Move ${ship.name}`" action="Move the ship" :command>
    <PortField v-model="form.port" />
    <SelectField v-model="form.fleet" label="Fleet" :options="byNameOr('No fleet', campaign.fleets)" />
  </CommandDialog>
</template>

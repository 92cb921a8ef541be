<script setup lang="ts">
import { reactive } from 'vue'
import type { Ship } from '@shared/records/ships'
import CommandDialog from '../ui/CommandDialog.vue'
import FigureChanges from '../ui/FigureChanges.vue'
import ZeroField from '../ui/ZeroField.vue'
import { isOn } from '@shared/rulebooks/rules'
import { faresOf, fareWords } from '@shared/ships/crew/fares'
import { useCampaign } from '../stores/campaign'

const { ship } = defineProps<{ ship: Ship }>()
const { hands, passengers, rowingPassengers } = ship.crew
const campaign = useCampaign()
const form = reactive({ count: hands, passengers, rowingPassengers })
const { cabins, hammocks } = faresOf(ship, campaign.rules)
const fares = isOn(campaign.rules, 'fares') ? reactive({ cabins, guests: passengers - cabins - hammocks }) : null
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    :title="`Aboard ${ship.name}`"
    description="Sailors are the crew members who have no name. Do not count named people here."
    action="Save"
    :command="{ type: 'crew.set', ship: ship.id, ...form, ...fares }"
  >
    <div class="fields">
      <ZeroField v-model="form.count" label="Sailors" :min="0" />
      <ZeroField v-model="form.passengers" label="Passengers" :min="0" />
      <ZeroField v-model="form.rowingPassengers" label="Passengers rowing" :min="0" />
    </div>
    <template v-if="fares">
      <div class="fields">
        <ZeroField v-model="fares.cabins" label="Passengers in cabins" :min="0" />
        <ZeroField v-model="fares.guests" label="Passengers who pay nothing" :min="0" />
      </div>
      <p class="small faded">
        A cabin takes the room of {{ campaign.rules.fares.cabinRoom }} passengers.
        {{ outcome && fareWords(outcome.state.ships[ship.id]!, campaign.rules) }}
      </p>
    </template>
    <FigureChanges v-if="outcome" :ship :after="outcome.state.ships[ship.id]!" />
  </CommandDialog>
</template>

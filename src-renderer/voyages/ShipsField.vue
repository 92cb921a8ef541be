<script setup lang="ts">
import { computed } from 'vue'
import { unfitWords } from '@shared/sea/voyages/voyages'
import { shipsOf } from '@shared/ships/fleets/fleets'
import { portOf } from '@shared/ships/ports/ports'
import { useCampaign } from '../stores/campaign'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'

const chosen = defineModel<string[]>({ required: true })
const campaign = useCampaign()
const ships = computed(() =>
  campaign.ships.filter((ship) => unfitWords(ship) === null || chosen.value.includes(ship.id)),
)
const fleets = computed(() =>
  campaign.fleets.map((fleet) => ({
    label: fleet.name,
    run: () => (chosen.value = shipsOf(campaign.state, fleet).flatMap((ship) => (unfitWords(ship) ? [] : [ship.id]))),
  })),
)
</script>

<template>
  <div class="stack tight" role="group" aria-label="Who sails">
    <div class="row spread">
      <span class="small faded">Choose the ships. They sail at the pace of the slowest.</span>
      <ActionMenu v-if="fleets.length > 0" label="Choose a whole fleet" :items="fleets">
        <AppButton>A whole fleet…</AppButton>
      </ActionMenu>
    </div>
    <div class="ships">
      <label v-for="ship in ships" :key="ship.id" class="row">
        <input v-model="chosen" type="checkbox" :value="ship.id" />
        <span class="grow clipped">{{ ship.name }}</span>
        <span class="where small faded clipped">{{ portOf(campaign.state, ship)?.name ?? 'At sea' }}</span>
      </label>
    </div>
  </div>
</template>

<style scoped>
.ships {
  max-height: 172px;
  padding: var(--space-1) var(--space-2);
  overflow-y: auto;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
}

label {
  padding-block: 3px;
}

.where {
  max-width: 40%;
}
</style>

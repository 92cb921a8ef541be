<script setup lang="ts">
import { computed } from 'vue'
import type { Ship } from '@shared/records/ships'
import { isKnown } from '@shared/ships/ship/reveal'
import PictureField from '../pictures/PictureField.vue'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import CheckField from '../ui/CheckField.vue'
import FoldedPart from '../ui/FoldedPart.vue'
import PanelCard from '../ui/PanelCard.vue'

const { ship } = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const owners = computed(() => ship.holdings.map(({ ownerId }) => campaign.state.owners[ownerId]!))
const people = computed(() => ship.crew.berths.map(({ personId }) => campaign.state.people[personId]!))
const title = computed(() => {
  const secret = [...owners.value, ...people.value].filter(({ revealed }) => !revealed).length
  return `Owners and people${secret > 0 ? ` (${secret} secret)` : ''}`
})
</script>

<template>
  <PanelCard title="What the players see">
    <CheckField
      :model-value="isKnown(campaign.state, ship)"
      label="Revealed to the players"
      hint="While she is secret, her stats are not printed for the players."
      @update:model-value="(revealed) => send({ type: 'ship.reveal', ship: ship.id, revealed })"
    />
    <FoldedPart v-if="owners.length + people.length > 0" :title>
      <div class="stack tight">
        <p class="small faded">Tick the ones that the players know.</p>
        <CheckField
          v-for="owner in owners"
          :key="owner.id"
          :model-value="owner.revealed"
          :label="`${owner.name}, as an owner`"
          @update:model-value="(revealed) => send({ type: 'owner.reveal', owner: owner.id, revealed })"
        />
        <CheckField
          v-for="person in people"
          :key="person.id"
          :model-value="person.revealed"
          :label="`${person.name}, aboard`"
          @update:model-value="(revealed) => send({ type: 'person.reveal', person: person.id, revealed })"
        />
      </div>
    </FoldedPart>
    <PictureField
      :model-value="ship.picture"
      label="Picture"
      use="portrait"
      @update:model-value="(picture) => send({ type: 'ship.picture', ship: ship.id, picture })"
    />
  </PanelCard>
</template>

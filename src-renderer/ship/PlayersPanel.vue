<script setup lang="ts">
import type { Ship } from '@shared/records/ships'
import { isKnown } from '@shared/ships/ship/reveal'
import PictureField from '../pictures/PictureField.vue'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import CheckField from '../ui/CheckField.vue'
import PanelCard from '../ui/PanelCard.vue'

defineProps<{ ship: Ship }>()
const campaign = useCampaign()
</script>

<template>
  <PanelCard title="In print">
    <CheckField
      :model-value="isKnown(campaign.state, ship)"
      label="Revealed to the players"
      hint="Until she is, a players' copy has none of her figures."
      @update:model-value="(revealed) => send({ type: 'ship.reveal', ship: ship.id, revealed })"
    />
    <PictureField
      :model-value="ship.picture"
      label="Picture"
      use="portrait"
      @update:model-value="(picture) => send({ type: 'ship.picture', ship: ship.id, picture })"
    />
  </PanelCard>
</template>

<script setup lang="ts">
import type { Ship } from '@shared/records/ships'
import PanelCard from '../ui/PanelCard.vue'
import SavedText from '../ui/SavedText.vue'

defineProps<{ ship: Ship }>()
</script>

<template>
  <PanelCard title="Notes">
    <SavedText
      :draft-key="`notes:${ship.id}`"
      label="Notes printed on the card"
      :saved="ship.notes"
      :command="(notes) => ({ type: 'ship.note', ship: ship.id, notes })"
    />
    <SavedText
      :draft-key="`secret:${ship.id}`"
      label="Secret notes, for the GM only"
      :saved="ship.secret"
      :command="(secret) => ({ type: 'ship.note', ship: ship.id, secret })"
    />
  </PanelCard>
</template>

<script setup lang="ts">
import type { Ship } from '@shared/records/ships'
import type { Room } from '@shared/ships/decks/model'
import CommittedField from '../ui/CommittedField.vue'
import SavedText from '../ui/SavedText.vue'

defineProps<{ ship: Ship; room: Room }>()
</script>

<template>
  <div class="room">
    <CommittedField
      label="Room name"
      hint="Leave it empty for the usual name."
      :saved="room.name"
      :command="(name) => ({ type: 'deck.room', ship: ship.id, room: room.id, name: name || null })"
    />
    <SavedText
      :draft-key="`room:${ship.id}:${room.id}`"
      label="Secret note, for the GM only"
      :saved="room.note"
      :command="(note) => ({ type: 'deck.room', ship: ship.id, room: room.id, note })"
    />
  </div>
</template>

<style scoped>
.room {
  display: grid;
  grid-template-columns: 1fr 2fr;
  gap: var(--space-3);
  align-items: start;
}
</style>

<script setup lang="ts">
import { ImagePlus } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { DeckDamage } from '@shared/papers/decks/damage'
import type { Ship } from '@shared/records/ships'
import type { Deck, Square, Thing } from '@shared/ships/decks/model'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import PanelCard from '../ui/PanelCard.vue'
import DeckPictureDialog from './DeckPictureDialog.vue'
import EditableDeck from './EditableDeck.vue'
import MoveThingForm from './MoveThingForm.vue'
import RoomForm from './RoomForm.vue'

/** A small boat is not blown up to fill the window. */
const MOST_PIXELS = 84

const props = defineProps<{ ship: Ship; deck: Deck; damage: DeckDamage | null; chosen: string | undefined }>()
const emit = defineEmits<{ choose: [id: string] }>()
const isPicturing = ref(false)

const room = computed(() => props.deck.rooms.find(({ id }) => id === props.chosen))
const thing = computed(() => props.deck.things.find(({ id }) => id === props.chosen))
const noted = computed(() => props.deck.rooms.filter((one) => one.note.trim() !== '' && one !== room.value))

// The form is under the deck, which may end below the window.
const form = useTemplateRef<{ $el: Element }>('form')
watch(
  () => props.chosen,
  () => form.value?.$el.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)

function move({ id }: Thing, { x, y }: Square): void {
  void send({ type: 'deck.move', ship: props.ship.id, thing: id, deck: props.deck.id, column: x + 1, row: y + 1 })
}
</script>

<template>
  <PanelCard :title="deck.name">
    <template #actions>
      <AppButton kind="quiet" :icon="ImagePlus" @click="isPicturing = true">
        {{ deck.picture ? 'Change your picture…' : 'Use your own picture…' }}
      </AppButton>
    </template>
    <EditableDeck
      :deck
      :damage
      :chosen
      class="plan"
      :style="{ maxWidth: `${deck.columns * MOST_PIXELS}px` }"
      @choose="emit('choose', $event)"
      @move="move"
    />
    <RoomForm v-if="room" :key="room.id" ref="form" :ship :room />
    <MoveThingForm
      v-else-if="thing"
      :key="`${thing.id} ${thing.x} ${thing.y}`"
      ref="form"
      :ship
      :thing
      :deck-id="deck.id"
    />
    <p v-for="one in noted" :key="one.id" class="note small">
      <strong>{{ one.name }}, secret note:</strong> {{ one.note }}
    </p>
    <DeckPictureDialog v-if="isPicturing" :ship :deck @close="isPicturing = false" />
  </PanelCard>
</template>

<style scoped>
.plan {
  margin-inline: auto;
}

.note {
  white-space: pre-line;
  overflow-wrap: anywhere;
}
</style>

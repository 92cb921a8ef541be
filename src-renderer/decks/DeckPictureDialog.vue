<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { MOST_SQUARES } from '@shared/records/decks'
import type { Ship } from '@shared/records/ships'
import { withPicture } from '@shared/ships/decks/plan'
import type { Deck } from '@shared/ships/decks/model'
import PictureField from '../pictures/PictureField.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import NumberField from '../ui/NumberField.vue'
import DeckPlan from './DeckPlan.vue'

const props = defineProps<{ ship: Ship; deck: Deck }>()
const picture = shallowRef(props.deck.picture)
const columns = ref<number | null>(props.deck.columns)
const rows = ref<number | null>(props.deck.rows)

// Squares are square, so the picture's shape suggests how many there are down it.
watch([picture, columns], ([shown, across]) => {
  if (shown && across)
    rows.value = Math.min(MOST_SQUARES.rows, Math.max(1, Math.round((across * shown.height) / shown.width)))
})

const own = computed(
  () =>
    picture.value &&
    columns.value &&
    rows.value && { picture: picture.value, columns: columns.value, rows: rows.value },
)
const command = computed(() => {
  const fields = own.value || (props.deck.picture && !picture.value ? { picture: null } : null)
  return fields && ({ type: 'deck.picture', ship: props.ship.id, deck: props.deck.id, ...fields } as const)
})
</script>

<template>
  <CommandDialog
    :title="`Your picture for the ${deck.name.toLowerCase()}`"
    description="It replaces this deck on screen, in prints and in exports."
    :action="deck.picture && !picture ? 'Use the drawn deck' : 'Use this picture'"
    :width="620"
    :command
  >
    <PictureField v-model="picture" label="Picture" use="map" />
    <div v-if="picture" class="fields">
      <NumberField v-model="columns" label="Squares across" :min="1" :max="MOST_SQUARES.columns" />
      <NumberField v-model="rows" label="Squares down" :min="1" :max="MOST_SQUARES.rows" />
    </div>
    <DeckPlan v-if="own" class="preview" :deck="withPicture(deck, own)" />
  </CommandDialog>
</template>

<style scoped>
.preview {
  max-height: 200px;
}
</style>

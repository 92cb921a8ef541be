<script setup lang="ts">
import { computed, ref } from 'vue'
import type { DeckId } from '@shared/records/decks'
import type { Ship } from '@shared/records/ships'
import type { Thing } from '@shared/ships/decks/model'
import { canChangeDeck } from '@shared/ships/decks/moves'
import { planOf } from '@shared/ships/decks/plan'
import AppButton from '../ui/AppButton.vue'
import { useCommandForm } from '../ui/command-form'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'

const props = defineProps<{ ship: Ship; thing: Thing; deckId: DeckId }>()
const deck = ref(props.deckId)
const [column, row] = [ref<number | null>(props.thing.x + 1), ref<number | null>(props.thing.y + 1)]

const decks = computed(() => planOf(props.ship).decks.map(({ id, name }) => ({ value: id, label: name })))
const isElsewhere = computed(
  () => deck.value !== props.deckId || column.value !== props.thing.x + 1 || row.value !== props.thing.y + 1,
)
const { refusal, canSubmit, submit } = useCommandForm(() =>
  column.value && row.value && isElsewhere.value
    ? {
        type: 'deck.move',
        ship: props.ship.id,
        thing: props.thing.id,
        deck: deck.value,
        column: column.value,
        row: row.value,
      }
    : null,
)
</script>

<template>
  <form class="stack tight" :aria-label="`Move ${thing.name}`" @submit.prevent="submit">
    <div class="fields">
      <SelectField v-if="canChangeDeck(thing)" v-model="deck" label="Deck" :options="decks" />
      <NumberField v-model="column" label="Square from the stern" :min="1" />
      <NumberField v-model="row" label="Square from the port side" :min="1" />
      <AppButton type="submit" :disabled="!canSubmit"
        ><span class="clipped">Move {{ thing.name }}</span></AppButton
      >
    </div>
    <p v-if="refusal" class="small harm" role="alert">{{ refusal }}</p>
  </form>
</template>

<style scoped>
.fields {
  --field-width: 150px;

  align-items: end;
}
</style>

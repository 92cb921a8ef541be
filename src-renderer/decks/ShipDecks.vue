<script setup lang="ts">
import { Download, Printer, Undo2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { counted, listed } from '@shared/basics/text/words'
import { deckDamageOf } from '@shared/papers/decks/damage'
import { MOST_SQUARES, type DeckId } from '@shared/records/decks'
import type { Ship } from '@shared/records/ships'
import { planOf } from '@shared/ships/decks/plan'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import { useDialog } from '../ui/links'
import NoticeBox from '../ui/NoticeBox.vue'
import DeckPanel from './DeckPanel.vue'
import ExportDecksDialog from './ExportDecksDialog.vue'

const MOST_NAMED = 6

const props = defineProps<{ ship: Ship }>()
const dialog = useDialog('export-decks')
const chosen = ref<{ deck: DeckId; id: string }>()
const showsDamage = ref(false)

const plan = computed(() => planOf(props.ship))
const damage = computed(() => (showsDamage.value ? deckDamageOf(props.ship) : null))
const leftOff = computed(() => {
  const names = plan.value.leftOff
  return names.length > MOST_NAMED ? counted(names.length, 'weapon') : listed(names)
})
</script>

<template>
  <div class="stack">
    <div class="row">
      <p class="grow small faded">Click a room to rename it or add a note. Drag a weapon or fitting to move it.</p>
      <CheckField v-if="Object.keys(ship.damage).length > 0" v-model="showsDamage" label="Show damage" />
      <AppButton v-if="ship.decks?.moves.length" :icon="Undo2" @click="send({ type: 'deck.reset', ship: ship.id })">
        Reset moves
      </AppButton>
      <AppButton :icon="Download" @click="dialog = 'export-decks'">Export…</AppButton>
      <AppButton :icon="Printer" :to="`/print?deck=${ship.id}`">Print decks</AppButton>
    </div>
    <NoticeBox v-if="plan.isShrunk" tone="caution">
      A plan is at most {{ MOST_SQUARES.columns }} by {{ MOST_SQUARES.rows }} squares, so she is drawn smaller than she
      is.
    </NoticeBox>
    <NoticeBox v-if="plan.leftOff.length > 0" tone="caution">There is no free square for {{ leftOff }}.</NoticeBox>
    <DeckPanel
      v-for="deck in plan.decks"
      :key="deck.id"
      :ship
      :deck
      :damage
      :chosen="chosen?.deck === deck.id ? chosen.id : undefined"
      @choose="chosen = { deck: deck.id, id: $event }"
    />
    <ExportDecksDialog v-if="dialog === 'export-decks'" :ship @close="dialog = null" />
  </div>
</template>

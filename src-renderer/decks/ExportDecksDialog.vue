<script setup lang="ts">
import { computed, ref } from 'vue'
import { deckDamageOf } from '@shared/papers/decks/damage'
import { pixelsPerSquare } from '@shared/papers/decks/vtt'
import type { Ship } from '@shared/records/ships'
import { planOf } from '@shared/ships/decks/plan'
import { bridge } from '../stores/bridge'
import { useToasts } from '../stores/toasts'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import { deckPng } from './deck-picture'

const props = defineProps<{ ship: Ship }>()
const emit = defineEmits<{ close: [] }>()
const decks = computed(() => planOf(props.ship).decks)
const [hasNames, hasDamage, isBusy] = [ref(true), ref(false), ref(false)]
const fault = ref('')

async function save(): Promise<void> {
  isBusy.value = true
  const damage = hasDamage.value ? deckDamageOf(props.ship) : null
  const result = await Promise.all(decks.value.map((deck) => deckPng(deck, hasNames.value, damage)))
    .then((pngs) => bridge.saveDecks({ shipId: props.ship.id, pngs }))
    .finally(() => (isBusy.value = false))
  fault.value = result.ok ? '' : result.message
  if (!result.ok || !result.value) return
  useToasts().tell(`Saved the decks in ${result.value}`)
  emit('close')
}
</script>

<template>
  <AppDialog
    title="Export for a virtual tabletop"
    description="Each deck is saved as a PNG, and as a Universal VTT file with walls, doors and lights. Your notes are left out."
    @close="emit('close')"
    @submit="save"
  >
    <div class="stack">
      <ul class="stack tight">
        <li v-for="deck in decks" :key="deck.id" class="row">
          <span class="grow">{{ deck.name }}</span>
          <span class="small faded"
            >{{ deck.columns }} by {{ deck.rows }} squares, {{ pixelsPerSquare(deck) }} px each</span
          >
        </li>
      </ul>
      <CheckField v-model="hasNames" label="Show the names of rooms and weapons" />
      <CheckField v-model="hasDamage" label="Show damage" />
      <NoticeBox v-if="fault" tone="harm">{{ fault }}</NoticeBox>
    </div>
    <template #actions>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton kind="primary" type="submit" :disabled="isBusy">Choose a folder…</AppButton>
    </template>
  </AppDialog>
</template>

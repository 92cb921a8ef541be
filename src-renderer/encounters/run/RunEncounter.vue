<script setup lang="ts">
import { Bed, Coffee, Drama, FastForward, Flag, Pause, Telescope, Timer } from '@lucide/vue'
import { computed, defineAsyncComponent, ref, useTemplateRef, watch } from 'vue'
import { nearestOnDeck } from '@shared/fights/boarding/tactics'
import { creatureOf, everyone, vesselOf } from '@shared/fights/encounters/fight'
import { flagshipOf, isDown, shipForScene } from '@shared/fights/encounters/standing'
import { targetOf } from '@shared/fights/encounters/targets'
import { ROUNDS_IN_MINUTE } from '@shared/fights/sighting/chase'
import { isUnderWay } from '@shared/records/encounters'
import { send } from '../../stores/send'
import ActionMenu from '../../ui/ActionMenu.vue'
import AppButton from '../../ui/AppButton.vue'
import SegmentedField from '../../ui/SegmentedField.vue'
import TheWaters from '../plot/TheWaters.vue'
import AddMenu from '../prepare/AddMenu.vue'
import { useFight } from '../use-fight'
import FightLog from './FightLog.vue'
import NextStep from './NextStep.vue'
import OrderButton from './OrderButton.vue'
import OrdersPanel from './OrdersPanel.vue'
import SceneDialog from './SceneDialog.vue'
import TurnStrip from './TurnStrip.vue'
import { useDeckView } from './use-deck-view'

const BoardingDecks = defineAsyncComponent(() => import('../boarding/BoardingDecks.vue'))
const VIEWS = [
  { value: true, label: 'Decks' },
  { value: false, label: 'Sea' },
]

const { fight, give } = useFight()
const next = useTemplateRef('next')
const encounter = computed(() => fight.value.encounter)
const isInScene = ref(false)

/** Orders go to whoever has the turn, until the GM chooses another. Each remembers its own target. */
const chosen = ref<string>()
const aims = ref<Record<string, string>>({})
watch(
  () => `${encounter.value.round} ${encounter.value.turnId}`,
  () => encounter.value.turnId && (chosen.value = undefined),
)
const actor = computed(() => {
  const { combatants, turnId } = encounter.value
  return (
    combatants[chosen.value ?? ''] ?? combatants[turnId ?? ''] ?? flagshipOf(fight.value) ?? everyone(fight.value)[0]
  )
})
const vessel = computed(() => actor.value && vesselOf(fight.value, actor.value))
const { decks, showsDecks } = useDeckView(actor)

/** A creature on deck has its own target. Anyone else shares their ship's. */
const target = computed(() => {
  const [now, one] = [fight.value, actor.value]
  if (!one) return undefined
  const own = encounter.value.combatants[aims.value[one.id] ?? '']
  const nearest = showsDecks.value && decks.value ? nearestOnDeck(now, decks.value, one) : undefined
  return targetOf(now, one, (own && !isDown(now, own) ? own : nearest)?.id ?? aims.value[vessel.value!.id])
})

function aim(id: string): void {
  const { body } = encounter.value.combatants[id]!
  if (id === vessel.value!.id || id === actor.value!.id || body.kind === 'barrel') return
  aims.value[actor.value!.id] = id
  if (body.kind !== 'character') aims.value[vessel.value!.id] = id
}

/** The creatures that damage goes to. Until the GM picks some, it is the target. */
const pickedIds = ref<string[]>()
watch(
  () => encounter.value.turnId,
  () => (pickedIds.value = undefined),
)
const picked = computed({
  get: () =>
    (pickedIds.value ?? (target.value ? [target.value.id] : [])).filter((id) => {
      const one = encounter.value.combatants[id]
      return one && creatureOf(one)
    }),
  set: (ids) => (pickedIds.value = ids),
})
watch(
  () => target.value?.id,
  (id) => pickedIds.value?.length === 1 && aims.value[actor.value!.id] === id && (pickedIds.value = undefined),
)

/** A scene belongs to a ship of the campaign: the chosen one, or else the party's first. */
const sceneShip = computed(() => shipForScene(fight.value, vessel.value))

const items = computed(() => [
  ...(sceneShip.value
    ? [{ label: 'Run a crew scene for this round…', icon: Drama, run: () => (isInScene.value = true) }]
    : []),
  ...(encounter.value.stage === 'fight'
    ? [
        { label: 'Skip to the next round', icon: FastForward, run: () => give({ type: 'fight.round' }) },
        {
          label: 'Pass a minute with no firing',
          icon: Timer,
          run: () => give({ type: 'fight.chase', rounds: ROUNDS_IN_MINUTE }),
        },
        { label: 'Stop fighting and go back to the chase', icon: Pause, run: () => give({ type: 'fight.lull' }) },
      ]
    : []),
  { label: 'Give everyone a short rest', icon: Coffee, run: () => send({ type: 'officer.rest', rest: 'short' }) },
  { label: 'Give everyone a long rest', icon: Bed, run: () => send({ type: 'officer.rest', rest: 'long' }) },
  { label: 'End the encounter', icon: Flag, run: () => next.value!.end() },
])
</script>

<template>
  <div class="fight-table">
    <div class="top row">
      <TurnStrip class="grow" :model-value="actor?.id" @update:model-value="chosen = $event" />
      <AddMenu :is-small="actor !== undefined" />
      <ActionMenu v-if="isUnderWay(encounter)" label="More for the fight" :items />
    </div>
    <BoardingDecks v-if="decks && showsDecks" v-model="picked" :decks :actor-id="actor?.id" @aim="aim">
      <SegmentedField v-model="showsDecks" label="Show" hide-label :options="VIEWS" />
    </BoardingDecks>
    <TheWaters
      v-else
      class="waters"
      :actor-id="vessel?.id"
      :target-id="target && vesselOf(fight, target).id"
      @pick="aim"
    />
    <SegmentedField
      v-if="decks && !showsDecks"
      v-model="showsDecks"
      class="view"
      label="Show"
      hide-label
      :options="VIEWS"
    />
    <section class="side paper" aria-label="Orders">
      <template v-if="isUnderWay(encounter)">
        <OrdersPanel v-if="actor" v-model="picked" :actor :target :decks="showsDecks ? decks : undefined" @aim="aim" />
        <NextStep ref="next" />
      </template>
      <div v-else-if="encounter.stage === 'prepared'" class="waiting stack">
        <h2>Ready to begin</h2>
        <p class="faded">
          The encounter begins when the two sides see each other. They can scan, hide, raise a flag or chase. Roll
          initiative when someone attacks.
        </p>
        <OrderButton :order="{ type: 'encounter.begin' }" label="Begin" kind="primary" :icon="Telescope" />
        <p v-if="encounter.notes" class="book prose">{{ encounter.notes }}</p>
      </div>
      <div v-else class="waiting stack">
        <h2>The encounter has ended</h2>
        <AppButton kind="primary" :to="`/encounters/${encounter.id}/aftermath`">Go to the aftermath</AppButton>
        <OrderButton :order="{ type: 'fight.initiative' }" label="Resume the fight" />
      </div>
    </section>
    <FightLog class="happened" />
    <SceneDialog v-if="isInScene && sceneShip" :ship="sceneShip" :close="() => (isInScene = false)" />
  </div>
</template>

<style scoped>
.fight-table {
  display: grid;
  grid-template: auto minmax(0, 1fr) clamp(112px, 17vh, 220px) / minmax(0, 1fr) clamp(304px, 30%, 360px);
  gap: var(--space-2) var(--space-3);
  height: 100%;
}

/* A toast must never lie over End turn. */
:global(body:has(.fight-table) .dock) {
  right: auto;
  left: 212px;
  max-width: 470px;
}

.top {
  grid-column: 1 / -1;
  gap: var(--space-1);
  min-height: 46px;
}

.waters,
.view {
  grid-area: 2 / 1;
}

.view {
  z-index: 1;
  place-self: start;
  margin: var(--space-1) var(--space-2);
}

.happened {
  grid-area: 3 / 1;
}

.side {
  display: flex;
  flex-direction: column;
  grid-area: 2 / 2 / 4;
  overflow: hidden;
  contain: strict;
}

.waiting {
  padding: var(--space-4);
  overflow-y: auto;
}
</style>

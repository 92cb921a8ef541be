<script setup lang="ts">
import { ZoomIn, ZoomOut } from '@lucide/vue'
import { computed, ref, toRef, useTemplateRef } from 'vue'
import { crewFightsOf } from '@shared/fights/boarding/crews'
import { pointOf, type LaidShip } from '@shared/fights/boarding/layout'
import type { Decks } from '@shared/fights/boarding/places'
import { combatant, nameOf } from '@shared/fights/encounters/fight'
import { healthOf } from '@shared/fights/encounters/standing'
import { isHiding, tagsOf } from '@shared/fights/encounters/tags'
import { figureWords } from '@shared/fights/encounters/words'
import type { DeckId } from '@shared/records/decks'
import DeckPlan from '../../decks/DeckPlan.vue'
import AppButton from '../../ui/AppButton.vue'
import type { Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { SIDE_COLOURS } from '../sides'
import { useFight } from '../use-fight'
import CrewFightBar from './CrewFightBar.vue'
import DeckCounter from './DeckCounter.vue'
import { useCounterDrag } from './use-counter-drag'
import { useDecks } from './use-decks'

const props = defineProps<{ decks: Decks; actorId: string | undefined }>()
const picked = defineModel<string[]>({ required: true })
const emit = defineEmits<{ aim: [id: string] }>()
const { fight } = useFight()
const { deckOf, show, counters, drop, step, climb } = useDecks(toRef(props, 'decks'), toRef(props, 'actorId'))
const isZoomed = ref(false)

const shipName = ({ id }: LaidShip): string => nameOf(fight.value, combatant(fight.value, id))
const deckOptions = ({ id, plan }: LaidShip): Option<DeckId>[] =>
  plan.decks.map((deck) => {
    const there = props.decks.counters.filter(({ spot }) => spot.shipId === id && spot.deck === deck.id).length
    return { value: deck.id, label: there > 0 ? `${deck.name} (${there})` : deck.name }
  })
const crewFights = computed(() =>
  props.decks.ships.flatMap(({ id }) =>
    crewFightsOf(fight.value, combatant(fight.value, id)).filter(({ boarded }) => boarded.id === id),
  ),
)

const drawn = computed(() =>
  counters.value
    .map(({ one, spot, span, isDown }) => {
      const now = fight.value
      const health = healthOf(now, one)
      const looks = {
        ...pointOf(props.decks, spot),
        ...{ span, isDown, name: nameOf(now, one), colour: SIDE_COLOURS[one.side] },
        words: [figureWords(now, one), ...tagsOf(now, one).map(({ label }) => label)].join(' · '),
        health: health ? health.hp / health.max : 1,
        ...{ isHidden: isHiding(now, one), hasCondition: one.conditions.length > 0 },
        hasTurn: one.id === now.encounter.turnId,
      }
      return { id: one.id, looks }
    })
    // A counter that changed its place in the page would lose the focus.
    .sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true })),
)

function click(id: string, adds: boolean): void {
  const others = picked.value.filter((other) => other !== id)
  if (adds) picked.value = others.length < picked.value.length ? others : [...others, id]
  else picked.value = [id]
  if (!adds) emit('aim', id)
}

const board = useTemplateRef('board')
const boardAt = (): DOMRect => board.value!.getBoundingClientRect()
const { box, grab, drag, release, cancel } = useCounterDrag(boardAt, () => props.decks.columns, {
  click,
  drop,
  box([a, b], adds) {
    const isInside = (axis: 'x' | 'y', at: number): boolean => (at - a[axis]) * (at - b[axis]) <= 0
    const inside = drawn.value.filter(
      ({ looks: { x, y, span } }) => isInside('x', x + span / 2) && isInside('y', y + span / 2),
    )
    picked.value = [...new Set([...(adds ? picked.value : []), ...inside.map(({ id }) => id)])]
  },
})

const area = (x: number, y: number, width: number, height: number): Record<string, string> =>
  Object.fromEntries(
    Object.entries({ left: x, top: y, width, height }).map(([key, size]) => [key, `calc(${size} * var(--square))`]),
  )
const boxArea = computed(() => {
  if (!box.value) return undefined
  const [a, b] = box.value
  return area(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(a.x - b.x), Math.abs(a.y - b.y))
})
</script>

<template>
  <section class="boarding paper" aria-label="Decks">
    <div class="bar row wrap">
      <slot />
      <span class="grow" />
      <div v-for="ship in decks.ships" :key="ship.id" class="chooser row tight small">
        <b class="clipped" aria-hidden="true">{{ shipName(ship) }}</b>
        <SelectField
          class="deck"
          :model-value="deckOf(ship).id"
          :label="`${shipName(ship)}'s deck`"
          hide-label
          :options="deckOptions(ship)"
          @update:model-value="show(ship.id, $event)"
        />
      </div>
    </div>
    <div class="frame">
      <div
        class="sea"
        tabindex="0"
        role="group"
        aria-label="Counters. Arrow keys move one, and Page Up and Page Down change its deck."
      >
        <div class="water" @pointerdown="grab" @pointermove="drag" @pointerup="release" @pointercancel="cancel">
          <div
            ref="board"
            class="board"
            :class="{ zoomed: isZoomed }"
            :style="{ '--columns': decks.columns, '--rows': decks.rows }"
          >
            <div
              v-for="ship in decks.ships"
              :key="ship.id"
              class="plan"
              :style="area(ship.left, ship.top, deckOf(ship).columns, deckOf(ship).rows)"
            >
              <DeckPlan :deck="deckOf(ship)" :aria-label="`${shipName(ship)}: ${deckOf(ship).name}`" />
            </div>
            <DeckCounter
              v-for="{ id, looks } in drawn"
              :key="id"
              v-bind="looks"
              :data-id="id"
              :is-picked="picked.includes(id)"
              @keydown.enter.space.prevent="click(id, $event.shiftKey)"
              @keydown.left.prevent="step(id, { x: -1, y: 0 })"
              @keydown.right.prevent="step(id, { x: 1, y: 0 })"
              @keydown.up.prevent="step(id, { x: 0, y: -1 })"
              @keydown.down.prevent="step(id, { x: 0, y: 1 })"
              @keydown.page-up.prevent="climb(id, -1)"
              @keydown.page-down.prevent="climb(id, 1)"
            />
            <div v-if="boxArea" class="box" :style="boxArea" />
          </div>
        </div>
      </div>
      <AppButton
        class="zoom"
        :icon="isZoomed ? ZoomOut : ZoomIn"
        :label="isZoomed ? 'Zoom out' : 'Zoom in'"
        @click="isZoomed = !isZoomed"
      />
    </div>
    <div v-if="crewFights.length > 0 || decks.counters.length === 0" class="bar stack tight">
      <p v-if="decks.counters.length === 0" class="small faded">
        Nobody has a counter yet. Use the + button above to add creatures or characters.
      </p>
      <CrewFightBar v-for="crews in crewFights" :key="crews.boarded.id" :crews />
    </div>
  </section>
</template>

<style scoped>
.boarding {
  display: flex;
  flex-direction: column;
  overflow: hidden;
  contain: strict;
}

.bar {
  gap: var(--space-1) var(--space-2);
  padding: var(--space-1) var(--space-2);
}

/* A name takes the room that the bar has left, and is clipped before the bar wraps. */
.chooser {
  flex: 1000 1 220px;
  min-width: 0;
  max-width: max-content;
}

.deck {
  flex: none;
}

.frame {
  position: relative;
  flex: 1;
  min-height: 0;
}

.zoom {
  position: absolute;
  top: var(--space-1);
  right: var(--space-3);
}

.sea {
  display: grid;
  height: 100%;
  overflow: auto;
  outline-offset: -2px;
  background: var(--ink-sea);
  container-type: size;
}

.water {
  display: grid;
  user-select: none;
}

.board {
  --square: clamp(14px, min((100cqw - 16px) / var(--columns), (100cqh - 12px) / var(--rows)), 48px);
  position: relative;
  width: calc(var(--columns) * var(--square));
  height: calc(var(--rows) * var(--square));
  margin: auto;
  touch-action: none;
}

.zoomed {
  --square: 48px;
}

.plan,
.box {
  position: absolute;
}

/* On its own layer, so that a dragged counter never repaints it. */
.plan {
  will-change: transform;
}

.box {
  z-index: 4;
  border: 1px solid var(--focus);
  background: color-mix(in srgb, var(--focus) 18%, transparent);
}
</style>

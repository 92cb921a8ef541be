<script setup lang="ts">
import { computed } from 'vue'
import { combatant, everyone, nameOf, vesselOf } from '@shared/fights/encounters/fight'
import { healthOf, idleness, isVessel } from '@shared/fights/encounters/standing'
import { tagsOf } from '@shared/fights/encounters/tags'
import { kindWords } from '@shared/fights/encounters/words'
import { SIDE_COLOURS } from '../sides'
import { useFight } from '../use-fight'
import TurnChip from './TurnChip.vue'

const chosen = defineModel<string | undefined>({ required: true })
const { fight } = useFight()

const chips = computed(() => {
  const now = fight.value
  const { order, turnId } = now.encounter
  const inOrder = new Set(order)
  return [...order.map((id) => combatant(now, id)), ...everyone(now).filter(({ id }) => !inOrder.has(id))].map(
    (one) => {
      const health = healthOf(now, one)
      const words =
        tagsOf(now, one)[0]?.label ??
        (health && isVessel(one) ? '' : vesselOf(now, one) === one ? kindWords(now, one) : 'On deck')
      return {
        id: one.id,
        chip: {
          name: nameOf(now, one),
          colour: SIDE_COLOURS[one.side],
          initiative: inOrder.has(one.id) ? one.initiative : null,
          words,
          hp: health?.hp,
          max: health?.max,
          hasTurn: one.id === turnId,
          isOut: idleness(now, one) !== null,
        },
      }
    },
  )
})

/** One stop for Tab, and the arrow keys within. */
function step(event: KeyboardEvent, by: number): void {
  const next = (event.target as Element)[by > 0 ? 'nextElementSibling' : 'previousElementSibling'] as HTMLElement | null
  next?.click()
  next?.focus()
}

function choose(event: MouseEvent): void {
  chosen.value = (event.target as Element).closest<HTMLElement>('[data-id]')?.dataset.id ?? chosen.value
}
</script>

<template>
  <div
    class="strip"
    role="toolbar"
    aria-label="Turn order"
    @click="choose"
    @keydown.right.prevent="step($event, 1)"
    @keydown.left.prevent="step($event, -1)"
  >
    <TurnChip
      v-for="{ id, chip } in chips"
      :key="id"
      v-bind="chip"
      :is-chosen="id === chosen"
      :data-id="id"
      :tabindex="id === chosen ? 0 : -1"
    />
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  gap: var(--space-1);
  overflow-x: auto;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { useFight } from '../use-fight'
import TurnChip from './TurnChip.vue'
import TurnGroup from './TurnGroup.vue'
import { turnChips } from './turn-chips'

const chosen = defineModel<string | undefined>({ required: true })
const { fight } = useFight()

const groups = computed(() => turnChips(fight.value))

/** One stop for Tab, and the arrow keys within. */
function step(event: KeyboardEvent, by: number): void {
  const all = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('[data-id]')]
  const next = all[all.indexOf(event.target as HTMLElement) + by]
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
    <template v-for="members in groups" :key="members[0]!.id">
      <TurnGroup v-if="members.length > 1" :members :chosen-id="chosen" />
      <TurnChip
        v-else
        v-bind="members[0]!.chip"
        :is-chosen="members[0]!.id === chosen"
        :data-id="members[0]!.id"
        :tabindex="members[0]!.id === chosen ? 0 : -1"
      />
    </template>
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  max-height: max(104px, 18vh);
  overflow-y: auto;
}
</style>

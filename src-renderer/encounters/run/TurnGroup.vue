<script setup lang="ts">
import { computed } from 'vue'
import { splitName } from '@shared/fights/turns/groups'
import type { Chip } from './turn-chips'

const props = defineProps<{ members: { id: string; chip: Chip }[]; chosenId: string | undefined }>()
const hidden = computed(() => props.members.filter(({ chip }) => chip.isHidden).length)

const told = ({ name, hp, max, words }: Chip): string =>
  [name, max && `${hp}/${max} HP`, words].filter(Boolean).join(', ')
</script>

<!-- Like creatures, with a numbered button each. The line under a number shows its HP. -->
<template>
  <div class="group" :style="{ '--side': members[0]!.chip.colour }">
    <span class="row">
      <b class="grow clipped">{{ splitName(members[0]!.chip.name).stem }}</b>
      <span v-if="hidden > 0" class="small faded">{{ hidden < members.length ? `${hidden} hidden` : 'Hidden' }}</span>
      <span class="small figures">{{ members[0]!.chip.initiative }}</span>
    </span>
    <span class="members">
      <button
        v-for="({ id, chip }, place) in members"
        :key="id"
        type="button"
        class="figures"
        :class="{ out: chip.isOut, hiding: chip.isHidden }"
        :style="{ '--health': `${chip.max ? (100 * chip.hp!) / chip.max : 100}%` }"
        :data-id="id"
        :tabindex="id === chosenId ? 0 : -1"
        :aria-current="chip.hasTurn"
        :aria-pressed="id === chosenId"
        :aria-label="told(chip)"
        :title="told(chip)"
      >
        {{ splitName(chip.name).number ?? place + 1 }}
      </button>
    </span>
  </div>
</template>

<style scoped>
.group {
  max-width: 100%;
  padding: var(--space-1) var(--space-2) 2px;
  border: 1px solid var(--rule);
  border-left: 3px solid var(--side);
  border-radius: var(--radius);
  background: var(--paper);
}

.group:has([aria-current='true']) {
  border-color: var(--side);
  box-shadow: inset 0 0 0 1px var(--side);
}

.members {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
}

button {
  min-width: 20px;
  border-radius: 2px;
  background: linear-gradient(to right, var(--side) var(--health), var(--rule) 0) bottom / 100% 2px no-repeat;
  font-size: var(--text-xs);
  text-align: center;
}

button[aria-pressed='true'] {
  box-shadow: 0 0 0 1px var(--ink);
}

button[aria-current='true'] {
  background-color: var(--ink);
  color: var(--paper);
}

.out {
  color: var(--faded);
  text-decoration: line-through;
}

.hiding:not(:focus-visible) {
  outline: 1px dashed var(--side);
  outline-offset: -1px;
}
</style>

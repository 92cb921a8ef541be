<script setup lang="ts">
import { computed } from 'vue'
import { feet } from '@shared/basics/text/measures'
import type { Fight } from '@shared/fights/encounters/fight'
import { bandOf, bandWords, rangeBetween } from '@shared/fights/encounters/ranges'
import { SIDE_COLOURS } from '../sides'
import { tokensOf } from './tokens'

const props = defineProps<{ fight: Fight; actorId?: string; targetId?: string }>()
const emit = defineEmits<{ pick: [id: string] }>()

const tokens = computed(() => tokensOf(props.fight))
const centre = computed(() => tokens.value.find(({ one }) => one.id === props.actorId) ?? tokens.value[0])
const bands = computed(() => {
  const { fight } = props
  const others = tokens.value
    .filter((token) => token !== centre.value)
    .map((token) => ({ ...token, range: rangeBetween(fight, centre.value!.one, token.one) }))
  others.sort((a, b) => a.range - b.range)
  return bandWords(fight.rules).map((label, band) => ({
    label,
    within: others.filter(({ range }) => bandOf(range, fight.rules) === band),
  }))
})
</script>

<!-- For a table with no map: who is in each band, seen from one ship. -->
<template>
  <div class="bands" role="group" aria-label="Range bands">
    <div
      v-for="({ label, within }, place) in bands"
      :key="label"
      class="band"
      :style="{ '--depth': `${4 + place * 4}%` }"
    >
      <p class="eyebrow">{{ label }}</p>
      <div class="row wrap">
        <button
          v-for="{ one, name, range, isOut } in within"
          :key="one.id"
          type="button"
          class="chip row"
          :class="{ faded: isOut }"
          :aria-pressed="one.id === targetId"
          :style="{ '--side': SIDE_COLOURS[one.side] }"
          @click="emit('pick', one.id)"
        >
          <b class="clipped">{{ name }}</b><span class="small faded figures">{{ feet(range) }}</span>
        </button>
      </div>
    </div>
    <p class="from book">{{ centre ? `From ${centre.name}` : 'Nobody is here yet' }}</p>
  </div>
</template>

<style scoped>
.bands {
  display: flex;
  flex-direction: column;
  overflow-y: auto;
}

.band {
  display: grid;
  flex: 1 0 auto;
  grid-template-columns: 132px minmax(0, 1fr);
  align-items: center;
  padding: var(--space-1) var(--space-3);
  border-bottom: 1px dashed var(--rule);
  background: color-mix(in srgb, var(--ink-sea) var(--depth), var(--paper));
}

.chip {
  max-width: 100%;
  padding: var(--space-1) var(--space-2);
  border: 1px solid var(--rule);
  border-left: 3px solid var(--side);
  border-radius: var(--radius);
  background: var(--paper);
}

.chip[aria-pressed='true'] {
  border-color: var(--side);
}

.from {
  padding: var(--space-2);
  font-weight: 700;
  text-align: center;
}
</style>

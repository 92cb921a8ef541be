<script setup lang="ts">
import { computed } from 'vue'
import { drawShip } from '@shared/papers/drawings/draw-ship'
import { DRAWING_HEIGHT, DRAWING_WIDTH, type DrawingInk } from '@shared/papers/drawings/drawing'
import type { StatBlock } from '@shared/papers/stat-block/model'

const props = defineProps<{ block: StatBlock; /** Whether a click on a part picks it. */ pickable?: boolean }>()
const emit = defineEmits<{ pick: [partId: string] }>()
const shapes = computed(() => drawShip(props.block))

const paint = (ink: DrawingInk | undefined): string => (ink ? `var(--ink-${ink})` : 'none')
</script>

<template>
  <svg
    :viewBox="`0 0 ${DRAWING_WIDTH} ${DRAWING_HEIGHT}`"
    :style="block.colour ? { '--ink-colour': block.colour } : undefined"
    role="img"
    :aria-label="`${block.name}, ${block.condition}`"
  >
    <path
      v-for="(shape, place) in shapes"
      :key="place"
      :d="shape.d"
      :fill="paint(shape.fill)"
      :stroke="paint(shape.stroke)"
      :stroke-width="shape.width"
      :class="{ pickable: pickable && shape.partId }"
      @click="pickable && shape.partId && emit('pick', shape.partId)"
    />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.pickable {
  cursor: pointer;
}
</style>

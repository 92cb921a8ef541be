<script setup lang="ts">
import { computed } from 'vue'
import { feet } from '@shared/basics/text/measures'
import type { Fight } from '@shared/fights/encounters/fight'
import { ahead, atClearance, type PlotPoint } from '@shared/fights/encounters/geometry'
import { bandEdges, outlineOf } from '@shared/fights/encounters/ranges'
import { arcsOf } from '@shared/fights/gunnery/arcs'
import type { Combatant } from '@shared/records/encounters'
import { SIDE_COLOURS } from '../sides'
import { isInView } from './labels'
import type { View } from './view'

const props = defineProps<{ fight: Fight; one: Combatant; at: PlotPoint; scale: number; size: View['size'] }>()
const hull = computed(() => outlineOf(props.fight, props.one))

/** Range is from hull to hull, so a ring is her own outline, widened. */
function ring(far: number): Record<string, number> {
  const [half, wide] = [hull.value.halfKeel * props.scale, (hull.value.radius + far) * props.scale]
  return { x: -wide, y: -wide - half, width: 2 * wide, height: 2 * (wide + half), rx: wide }
}

function wedge(centre: number, degrees: number): string {
  const far = 20_000
  const [from, to] = [-1, 1].map((way) => ahead({ x: 0, y: 0 }, centre + (way * degrees) / 2, far))
  return `M0 0L${from!.x} ${-from!.y}A${far} ${far} 0 ${degrees > 180 ? 1 : 0} 1 ${to!.x} ${-to!.y}Z`
}

/** North-west comes first, where a ship in line ahead or abreast is least likely to lie. */
const BEARINGS = [330, 300, 30, 60, 210, 240, 150, 120, 285, 75, 255, 105]
const CENTRE = { x: 0, y: 0, heading: 0, halfKeel: 0, radius: 0 }

/** A ring is named at the first bearing where all of its label shows, and not at all if there is none. */
function caption(far: number): (PlotPoint & { label: string })[] {
  const label = feet(far)
  const places = BEARINGS.map((bearing) => {
    const { x, y } = atClearance({ ...hull.value, x: 0, y: 0 }, CENTRE, bearing, far)
    return { x: x * props.scale, y: 4 - y * props.scale, label }
  })
  return places.filter(({ x, y }) => isInView(label, { x: props.at.x + x, y: props.at.y + y }, props.size)).slice(0, 1)
}

const arcs = computed(() => arcsOf(props.fight, props.one))
const edges = computed(() => bandEdges(props.fight.rules).filter((far) => far * props.scale > 30))
</script>

<template>
  <g class="reach" :style="{ translate: `${at.x}px ${at.y}px`, color: SIDE_COLOURS[one.side] }">
    <g :transform="`rotate(${hull.heading})`">
      <g
        v-for="arc in arcs"
        :key="arc.facing"
        :style="arc.degrees < 360 ? { clipPath: `path('${wedge(arc.centre, arc.degrees)}') view-box` } : undefined"
      >
        <rect class="arc" :class="{ round: arc.degrees === 360 }" v-bind="ring(arc.longRange)" />
        <rect class="arc short" :class="{ round: arc.degrees === 360 }" v-bind="ring(arc.range)" />
      </g>
      <path
        v-for="arc in arcs.filter(({ degrees }) => degrees < 360)"
        :key="arc.facing"
        class="limit"
        :d="wedge(arc.centre, arc.degrees)"
      />
      <rect v-for="far in edges" :key="far" class="band" v-bind="ring(far)" />
    </g>
    <text v-for="{ label, x, y } in edges.flatMap(caption)" :key="label" :x :y>{{ label }}</text>
  </g>
</template>

<style scoped>
.reach {
  pointer-events: none;
}

.arc {
  fill: currentcolor;
  fill-opacity: 0.06;
}

.arc.short {
  fill-opacity: 0.1;
}

.arc.round {
  fill-opacity: 0;
  stroke: currentcolor;
  stroke-opacity: 0.25;
}

.arc.round.short {
  fill-opacity: 0.05;
  stroke-opacity: 0.5;
}

.limit {
  fill: none;
  stroke: var(--water);
  stroke-width: 2;
}

.band {
  fill: none;
  stroke: var(--edge);
  stroke-dasharray: 2 4;
}

text {
  fill: var(--faded);
  font-size: var(--text-xs);
  paint-order: stroke;
  stroke: var(--water);
  stroke-width: 3;
  text-anchor: middle;
}
</style>

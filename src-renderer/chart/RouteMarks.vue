<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { Point } from '@shared/records/chart'
import type { Voyage } from '@shared/records/voyages'
import { legsAhead, positionOn } from '@shared/sea/voyages/route'
import { withBend, withMoved } from '@shared/sea/voyages/route-edits'
import { waypointsAhead, type Waypoint } from '@shared/sea/voyages/waypoints'
import { courseWords, waypointName } from '@shared/sea/voyages/words'
import { between } from '@shared/ships/chart/geometry'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import ChartMark from './ChartMark.vue'
import RouteLine from './RouteLine.vue'
import { useView } from './view'

/** A leg shorter than this on screen has no room for a handle. */
const ROOM = 70

const props = defineProps<{ voyage: Voyage; editable?: boolean; choose: (place: number) => unknown }>()
const campaign = useCampaign()
const view = useView()
const held = shallowRef<{ place: number; at: Point; isNew: boolean } | null>(null)

const marks = computed(() => {
  const { voyage } = props
  const legs = legsAhead(voyage)
  return legs.flatMap((leg, place) => {
    const from = place === 0 ? positionOn(voyage) : legs[place - 1]!.at
    const port = leg.portId === null ? null : campaign.state.ports[leg.portId]!
    const name = waypointName(campaign.state, voyage, voyage.leg + place)
    const middle = from && leg.at && leg.miles * view.pixelsPerMile > ROOM ? between(from, leg.at, 0.5) : null
    return leg.at ? [{ leg, place, name, at: leg.at, middle, isPort: !!port?.at && !port.archived }] : []
  })
})

const redraw = (route: Waypoint[]): Promise<unknown> => send({ type: 'voyage.route', voyage: props.voyage.id, route })
const holder = (place: number, isNew: boolean) => (at: Point | null) => (held.value = at && { place, at, isNew })
</script>

<!-- One voyage's route, with its waypoints to drag and a handle on each leg to bend it by. -->
<template>
  <RouteLine :voyage :held />
  <template v-for="{ leg, place, name, at, middle, isPort } in marks" :key="place">
    <ChartMark
      v-if="editable && middle && (!held || (held.isNew && held.place === place))"
      :at="middle"
      :label="`Add a waypoint before ${name}, ${courseWords(leg)}`"
      :hold="holder(place, true)"
      :move="(to) => redraw(withBend(voyage, place, to))"
      :choose="() => redraw(withBend(voyage, place, middle))"
    >
      <Plus class="bend" :size="15" aria-hidden="true" />
    </ChartMark>
    <ChartMark
      v-if="!isPort"
      style="--layer: 1"
      :at
      :label="`${voyage.leg + place + 1}, ${name}`"
      :hold="holder(place, false)"
      :move="editable ? (to) => redraw(withMoved(voyage, place, to)) : undefined"
      :choose="() => choose(place)"
      @keydown.delete="editable && redraw(waypointsAhead(voyage).toSpliced(place, 1))"
    >
      <span class="waypoint figures" :class="{ pinned: leg.pin }">{{ voyage.leg + place + 1 }}</span>
      <template v-if="leg.name || leg.portId" #caption
        ><span class="small clipped">{{ name }}</span></template
      >
    </ChartMark>
  </template>
</template>

<style scoped>
.waypoint,
.bend {
  border: 1.5px solid var(--ink);
  border-radius: 50%;
  background: var(--paper);
}

.waypoint {
  width: 20px;
  font-size: var(--text-xs);
  font-weight: 600;
  line-height: 17px;
  text-align: center;
}

.pinned {
  border-color: var(--accent-fill);
  background: var(--accent-fill);
  color: var(--on-accent);
}

.bend {
  padding: 1px;
  border: 1px solid var(--edge);
  color: var(--faded);
}
</style>

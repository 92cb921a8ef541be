<script setup lang="ts">
import { computed } from 'vue'
import type { Point } from '@shared/records/chart'
import type { Port } from '@shared/records/ports'
import type { Voyage } from '@shared/records/voyages'
import { positionOn } from '@shared/sea/voyages/route'
import { withDestination, withPoint } from '@shared/sea/voyages/route-edits'
import type { Waypoint } from '@shared/sea/voyages/waypoints'
import { placeName } from '@shared/sea/voyages/words'
import ChartPorts from '../chart/ChartPorts.vue'
import ChartShips from '../chart/ChartShips.vue'
import RouteMarks from '../chart/RouteMarks.vue'
import SeaChart from '../chart/SeaChart.vue'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'

const props = defineProps<{ voyage: Voyage; editable?: boolean; choose: (place: number) => unknown }>()
const campaign = useCampaign()

const isCharted = computed(() => positionOn(props.voyage) !== null)
const points = computed(() =>
  isCharted.value ? [props.voyage.origin, ...props.voyage.route].flatMap(({ at }) => at ?? []) : [],
)
const hint = computed(() => {
  if (!props.editable) return undefined
  return isCharted.value
    ? 'Click to add a waypoint. Click a port to sail to it. Drag to move.'
    : `To draw this route, click where ${placeName(campaign.state, props.voyage.origin, 'the start')} is.`
})

const redraw = (route: Waypoint[]): unknown => send({ type: 'voyage.route', voyage: props.voyage.id, route })

function place(at: Point): unknown {
  const { id, origin } = props.voyage
  if (isCharted.value) return redraw(withPoint(props.voyage, at))
  return send(
    origin.portId === null
      ? { type: 'voyage.edit', voyage: id, from: at }
      : { type: 'port.pin', port: origin.portId, at },
  )
}

function choosePort({ id }: Port): unknown {
  const { voyage } = props
  const onRoute = voyage.route.slice(voyage.leg).findIndex(({ portId }) => portId === id)
  return onRoute >= 0 || !props.editable ? props.choose(onRoute) : redraw(withDestination(voyage, id))
}
</script>

<template>
  <SeaChart :around="points" :place="editable ? place : undefined" :hint>
    <RouteMarks :voyage :editable :choose />
    <ChartPorts :choose="choosePort" />
    <ChartShips />
  </SeaChart>
</template>

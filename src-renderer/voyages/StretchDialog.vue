<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { DANGERS, type Danger } from '@shared/records/hazards'
import type { Voyage } from '@shared/records/voyages'
import { asGroupHazard } from '@shared/sea/voyages/group-perils'
import { legsAhead } from '@shared/sea/voyages/route'
import { placeForNew } from '@shared/sea/voyages/route-edits'
import { waypointsAhead, type Waypoint } from '@shared/sea/voyages/waypoints'
import { waypointName } from '@shared/sea/voyages/words'
import PointFields from '../chart/PointFields.vue'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { byNameOr, byWord } from '../ui/options'
import SegmentedField from '../ui/SegmentedField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import PinFields from './PinFields.vue'
import { hazardKinds } from '@shared/sea/hazards/terms'

const WAYS = [
  { value: true, label: 'Typed' },
  { value: false, label: 'From the chart' },
]
const HAZARDS = ['Reefs', 'Icebergs', 'Shallow water', 'Heavy seas', 'Snowstorm']

/** `place` counts from the leg that she is on; null is a new stretch. */
const { voyage, place } = defineProps<{ voyage: Voyage; place: number | null }>()
const campaign = useCampaign()
const route = waypointsAhead(voyage)
const leg = place === null ? undefined : legsAhead(voyage)[place]
const title =
  place === null ? 'A new stretch' : `The stretch to ${waypointName(campaign.state, voyage, voyage.leg + place)}`

const form = reactive({
  port: leg?.portId ?? null,
  name: leg?.name ?? '',
  isTyped: place === null || route[place]!.miles !== undefined,
  miles: leg ? Number(leg.miles.toFixed(leg.isTyped ? 6 : 1)) : null,
  heading: leg ? String(leg.isTyped ? leg.heading : Math.round(leg.heading)) : '',
  x: leg?.at?.x ?? null,
  y: leg?.at?.y ?? null,
  danger: (leg?.hazard?.danger ?? null) as Danger | null,
  kind: leg?.hazard?.kind ?? null,
  hazard: leg?.hazard?.name ?? '',
  lostDc: leg?.lostDc ?? null,
  note: leg?.pin?.note ?? '',
  encounter: leg?.pin?.encounterId ?? null,
})
const kinds = Object.values(hazardKinds(campaign.state)).filter(({ id, archived }) => !archived || id === form.kind)
const isPinned = computed(() => form.port !== null && campaign.state.ports[form.port]!.at !== null)
const storm = computed(() =>
  asGroupHazard(
    form.danger && { name: '', danger: form.danger, ...(form.kind && { kind: form.kind }) },
    campaign.rules,
  ),
)

function course(): Waypoint | null {
  const { isTyped, miles, heading, x, y } = form
  if (isTyped) return miles === null || !heading.trim() ? null : { miles, heading }
  if (isPinned.value) return {}
  return x === null || y === null ? null : { at: { x, y } }
}

const command = computed((): Command | null => {
  const { port, name, danger, kind, hazard, lostDc, note, encounter } = form
  const end = port === null ? { name: name.trim() || undefined } : { port }
  const waypoint = {
    ...course(),
    ...end,
    hazard: danger && { name: hazard.trim() || undefined, danger, kind },
    lostDc,
    note,
    encounter,
  }
  const changed = place === null ? route.toSpliced(placeForNew(voyage), 0, waypoint) : route.with(place, waypoint)
  return course() && { type: 'voyage.route', voyage: voyage.id, route: changed }
})
</script>

<template>
  <CommandDialog :title :action="place === null ? 'Add stretch' : 'Save'" :command :width="660">
    <div class="fields">
      <SelectField v-model="form.port" label="Ends at" :options="byNameOr('Open water', campaign.ports)" />
      <TextField v-if="form.port === null" v-model="form.name" label="Waypoint name" placeholder="Optional" />
      <SegmentedField v-model="form.isTyped" label="Distance" :options="WAYS" />
    </div>
    <div v-if="form.isTyped" class="fields">
      <NumberField v-model="form.miles" label="Miles" fractions :min="0" />
      <TextField v-model="form.heading" label="Heading" placeholder="NE, or 45" />
    </div>
    <PointFields v-else-if="!isPinned" v-model:x="form.x" v-model:y="form.y" />
    <div class="fields">
      <SelectField
        v-model="form.danger"
        label="Hazard"
        :options="[{ value: null, label: 'None' }, ...byWord(DANGERS)]"
      />
      <SelectField
        v-if="kinds.length > 0"
        v-model="form.kind"
        label="Hazard results"
        :options="byNameOr('Standard', kinds)"
        :disabled="!form.danger"
      />
      <TextField
        v-model="form.hazard"
        label="Hazard name"
        :placeholder="hazardKinds(campaign.state)[form.kind ?? '']?.name"
        :suggestions="HAZARDS"
        :disabled="!form.danger"
      />
      <NumberField v-model="form.lostDc" label="Navigation DC" placeholder="No check" :min="0" :max="100" />
    </div>
    <p v-if="storm" class="small faded">
      The crew faces this as a storm, with a DC {{ storm.dc }} group check. For another hazard or DC, change a day on
      the Prep tab.
    </p>

    <PinFields v-model:note="form.note" v-model:encounter="form.encounter" />
  </CommandDialog>
</template>

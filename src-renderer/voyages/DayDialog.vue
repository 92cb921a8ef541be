<script setup lang="ts">
import { computed, reactive } from 'vue'
import { formatDay } from '@shared/basics/calendar/calendar'
import type { Command } from '@shared/campaign/commands'
import type { Voyage } from '@shared/records/voyages'
import { FAIR } from '@shared/records/weather'
import { eventTable } from '@shared/sea/hazards/event-table'
import { UNPLANNED } from '@shared/sea/voyages/sailing-day'
import { campaignDayOf } from '@shared/sea/voyages/voyages'
import { useCampaign } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { byName } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import PinFields from './PinFields.vue'
import WeatherFields from '../weather/WeatherFields.vue'
import { isFollowed } from '@shared/rulebooks/rules'
import GroupHazardFields from '../hazards/GroupHazardFields.vue'

const { voyage, day } = defineProps<{ voyage: Voyage; day: number }>()
const campaign = useCampaign()
const plan = voyage.prepared[day]
const events = [
  { value: null, label: 'Roll for it' },
  { value: 'none', label: 'None' },
  ...byName(eventTable(campaign.state, campaign.rules)),
]

const hasTotals = !isFollowed(campaign.rules, 'group-hazards') || voyage.route.some(({ hazard }) => hazard?.kind)

const form = reactive({
  hasWeather: Boolean(plan?.weather),
  weather: plan?.weather ?? FAIR,
  ships: voyage.members.flatMap(({ shipId: ship, left }, place) => {
    const {
      event,
      hazardTotal,
      eventTotal,
      isScene,
      groupHazard = null,
      groupResult = null,
    } = plan?.ships[place] ?? UNPLANNED
    return left || campaign.state.ships[ship]!.archived
      ? []
      : [{ ship, event, hazardTotal, eventTotal, isScene, groupHazard, groupResult }]
  }),
  note: plan?.pin?.note ?? '',
  encounter: plan?.pin?.encounterId ?? null,
})

const command = computed((): Command => {
  const { hasWeather, weather, ...given } = form
  return { type: 'voyage.day', voyage: voyage.id, day, weather: hasWeather ? weather : null, ...given }
})
</script>

<template>
  <CommandDialog
    :title="`Day ${day}`"
    :description="`${formatDay(campaign.state.calendar, campaignDayOf(campaign.state, voyage, day))}. Type the totals that the players rolled. An empty total is rolled when the day is sailed.`"
    action="Save"
    :command
    :width="740"
  >
    <CheckField v-model="form.hasWeather" label="Choose the weather" />
    <WeatherFields v-if="form.hasWeather" v-model="form.weather" />
    <fieldset v-for="ship in form.ships" :key="ship.ship" class="inset">
      <legend class="eyebrow">{{ campaign.state.ships[ship.ship]!.name }}</legend>
      <div class="results">
        <SelectField v-model="ship.event" label="Event" :options="events" />
        <NumberField v-model="ship.eventTotal" label="Event check total" :disabled="ship.event === 'none'" />
        <NumberField
          v-if="hasTotals || ship.hazardTotal !== null"
          v-model="ship.hazardTotal"
          class="total"
          label="Hazard total"
          :disabled="ship.isScene"
        />
        <CheckField v-model="ship.isScene" label="Played as a crew scene" />
      </div>
      <GroupHazardFields
        v-if="isFollowed(campaign.rules, 'group-hazards')"
        v-model:hazard="ship.groupHazard"
        v-model:result="ship.groupResult"
      />
    </fieldset>
    <PinFields v-model:note="form.note" v-model:encounter="form.encounter" />
  </CommandDialog>
</template>

<style scoped>
.results {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 116px;
  grid-auto-flow: column;
  grid-auto-columns: max-content;
  align-items: end;
  gap: var(--space-3);
}

.total {
  width: 96px;
}

.results > :last-child {
  padding-bottom: 6px;
}
</style>

<script setup lang="ts">
import { Pin } from '@lucide/vue'
import { computed } from 'vue'
import type { Voyage } from '@shared/records/voyages'
import { eventsAhead, groupHazardsAhead, pinsAhead, pinWords, reachedWords } from '@shared/sea/voyages/day-words'
import type { DayAhead } from '@shared/sea/voyages/outlook'
import { useCampaign } from '../stores/campaign'
import TagChip from '../ui/TagChip.vue'
import WatersChips from './WatersChips.vue'
import { capitalised, spelledOut } from '@shared/basics/text/words'

const props = defineProps<{ voyage: Voyage; day: DayAhead }>()
const campaign = useCampaign()

const events = computed(() =>
  eventsAhead(campaign.state, props.voyage, props.day, campaign.rules).map(({ ship, event }) =>
    props.voyage.members.length > 1 ? `${ship.name}: ${event.name}` : event.name,
  ),
)
const results = computed(() =>
  (props.day.plan?.ships ?? []).flatMap(({ hazardTotal, eventTotal, isScene, groupResult }) => [
    ...(groupResult ? [capitalised(spelledOut(groupResult))] : []),
    ...(isScene ? ['Crew scene'] : hazardTotal === null ? [] : [`Total ${hazardTotal}`]),
    ...(eventTotal === null ? [] : [`Check ${eventTotal}`]),
  ]),
)
</script>

<!-- What happens on a coming day, besides its weather. -->
<template>
  <div class="ahead row wrap">
    <WatersChips :leg="{ hazard: day.hazard, lostDc: day.hazard ? null : day.lostDc }" />
    <TagChip
      v-for="hazard in groupHazardsAhead(campaign.state, voyage, day, campaign.rules)"
      :key="hazard"
      tone="harm"
      class="clipped"
      >{{ hazard }}</TagChip
    >
    <TagChip v-for="event in events" :key="event" tone="caution" class="clipped">{{ event }}</TagChip>
    <TagChip v-for="(result, place) in results" :key="place" tone="good">{{ result }}</TagChip>
    <span v-for="words in reachedWords(campaign.state, voyage, day)" :key="words" class="small faded"
      >{{ words }}.</span
    >
    <span v-for="(pin, place) in pinsAhead(voyage, day)" :key="`pin ${place}`" class="pin small">
      <Pin :size="13" class="harm" aria-hidden="true" />{{ pinWords(campaign.state, pin) }}
    </span>
  </div>
</template>

<style scoped>
.ahead {
  gap: var(--space-1) var(--space-2);
}

.ahead > * {
  max-width: 100%;
}

.ahead:empty {
  display: none;
}

.pin {
  display: flex;
  flex-basis: 100%;
  gap: var(--space-1);
}

svg {
  margin-top: 2px;
}
</style>

<script setup lang="ts">
import { ArrowDown, ArrowUp, Pencil, Pin, Plus, Trash2, Undo2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { counted } from '@shared/basics/text/words'
import type { Voyage } from '@shared/records/voyages'
import { pinWords } from '@shared/sea/voyages/day-words'
import { outlookOf } from '@shared/sea/voyages/outlook'
import { legsAhead, milesToGo } from '@shared/sea/voyages/route'
import { waypointsAhead, type Waypoint } from '@shared/sea/voyages/waypoints'
import { courseWords, milesWords, waypointName } from '@shared/sea/voyages/words'
import ChartLayout from '../chart/ChartLayout.vue'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import ActionMenu, { type MenuItem } from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import PanelCard from '../ui/PanelCard.vue'
import StretchDialog from './StretchDialog.vue'
import VoyageChart from './VoyageChart.vue'
import WatersChips from './WatersChips.vue'

const props = defineProps<{ voyage: Voyage }>()
const campaign = useCampaign()
const editing = ref<number | 'new' | null>(null)

const legs = computed(() =>
  legsAhead(props.voyage).map((leg, place) => ({
    ...leg,
    name: waypointName(campaign.state, props.voyage, props.voyage.leg + place),
  })),
)
const hint = computed(() => {
  const { arrival } = outlookOf(campaign.state, props.voyage, campaign.rules)
  const days = arrival === null ? '' : `, or ${counted(arrival - props.voyage.days, 'day')} if all goes well`
  return `${milesWords(milesToGo(props.voyage))}${days}.`
})

function menu(place: number): MenuItem[] {
  const route = waypointsAhead(props.voyage)
  const redraw = (changed: Waypoint[]): unknown =>
    send({ type: 'voyage.route', voyage: props.voyage.id, route: changed })
  const swap = (other: number) => () => redraw(route.with(place, route[other]!).with(other, route[place]!))
  return [
    { label: 'Change…', icon: Pencil, run: () => (editing.value = place) },
    ...(place > 0 ? [{ label: 'Move up', icon: ArrowUp, run: swap(place - 1) }] : []),
    ...(place < route.length - 1 ? [{ label: 'Move down', icon: ArrowDown, run: swap(place + 1) }] : []),
    ...(route.length > 1 ? [{ label: 'Remove', icon: Trash2, run: () => redraw(route.toSpliced(place, 1)) }] : []),
  ]
}
</script>

<template>
  <ChartLayout>
    <template #chart><VoyageChart :voyage editable :choose="(place) => (editing = place)" /></template>
    <PanelCard :title="voyage.stage === 'planned' ? 'The route' : 'The route ahead'" :hint>
      <ol>
        <li v-for="(leg, place) in legs" :key="place" class="row" :aria-label="leg.name">
          <span class="number small figures faded">{{ voyage.leg + place + 1 }}</span>
          <button type="button" class="grow stack tight" @click="editing = place">
            <span class="line row spread">
              <b class="clipped">{{ leg.name }}</b>
              <span class="small faded figures">{{ courseWords(leg) }}</span>
            </span>
            <WatersChips :leg />
            <span v-if="leg.pin" class="line row small faded">
              <Pin :size="13" aria-hidden="true" /><span class="clipped">{{ pinWords(campaign.state, leg.pin) }}</span>
            </span>
          </button>
          <ActionMenu :label="`More for ${leg.name}`" :items="menu(place)" />
        </li>
      </ol>
      <p class="small faded">Choose a stretch to give it a hazard, or to add a note or an encounter where it ends.</p>
      <div class="row wrap">
        <AppButton :icon="Plus" @click="editing = 'new'">Add a stretch</AppButton>
        <AppButton v-if="voyage.days > 0" :icon="Undo2" @click="send({ type: 'voyage.turn-back', voyage: voyage.id })"
          >Turn back</AppButton
        >
      </div>
    </PanelCard>
    <StretchDialog
      v-if="editing !== null"
      :voyage
      :place="editing === 'new' ? null : editing"
      @close="editing = null"
    />
  </ChartLayout>
</template>

<style scoped>
li {
  align-items: baseline;
  padding-block: var(--space-1);
  border-bottom: 1px solid var(--rule);
}

li > button.stack {
  padding-block: var(--space-1);
}

li > :last-child {
  align-self: start;
}

li > button.stack:hover b {
  color: var(--accent);
}

.number {
  min-width: 14px;
}

.line {
  width: 100%;
}
</style>

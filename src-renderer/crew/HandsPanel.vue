<script setup lang="ts">
import { ArrowLeftRight, Pencil, Skull } from '@lucide/vue'
import { computed } from 'vue'
import { counted, figure } from '@shared/basics/text/words'
import type { Ship } from '@shared/records/ships'
import { manningOf } from '@shared/ships/ship/manning'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import { useDialog } from '../ui/links'
import MeterBar from '../ui/MeterBar.vue'
import PanelCard from '../ui/PanelCard.vue'
import CasualtiesDialog from './CasualtiesDialog.vue'
import HandsDialog from './HandsDialog.vue'
import TransferDialog from './TransferDialog.vue'
import { faresOf, fareWords } from '@shared/ships/crew/fares'
import { actionCrewWords } from '@shared/ships/ship/actions'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const dialog = useDialog('numbers', 'casualties', 'transfer')
const manning = computed(() => manningOf(props.ship, campaign.rules))

const fares = computed(() => fareWords(props.ship, campaign.rules))

const hint = computed(() => {
  const { hands, berths } = props.ship.crew
  const named = berths.length > 0 ? ` and ${counted(berths.length, 'named person', 'named people')}` : ''
  const { shortAt, actions } = manning.value
  if (actions !== null) return `${counted(hands, 'sailor')}${named}. She has ${actionCrewWords(props.ship.design)}.`
  return `${counted(hands, 'sailor')}${named}.${shortAt ? ` With ${figure(shortAt)} crew or fewer, she is short-handed.` : ''}`
})

const bars = computed(() => {
  const { crew, design } = props.ship
  const { aboard, shortAt } = manning.value
  const { room } = faresOf(props.ship, campaign.rules)
  return [
    { label: 'Crew', kind: 'health', value: aboard, max: design.crew, marks: shortAt ? [shortAt] : [] },
    {
      label: room > crew.passengers ? 'Places taken' : 'Passengers',
      kind: 'load',
      value: room,
      max: design.passengers,
      marks: [],
    },
  ] as const
})
</script>

<template>
  <PanelCard title="Crew and passengers" :hint>
    <div class="bars">
      <template v-for="{ label, kind, value, max, marks } in bars" :key="label">
        <span class="faded">{{ label }}</span>
        <div><MeterBar v-if="max" :label :kind :value :max :marks /></div>
        <span class="figures">
          <b>{{ figure(value) }}</b><template v-if="max !== null">
            ({{ kind === 'health' ? 'needs' : 'room for' }} {{ figure(max) }})</template
          >
        </span>
      </template>
    </div>
    <p v-if="ship.crew.rowingPassengers > 0" class="small faded">
      Rowing: {{ counted(ship.crew.rowingPassengers, 'passenger') }}.
    </p>
    <p v-if="fares" class="small faded">{{ fares }}</p>
    <div class="row wrap">
      <AppButton :icon="Pencil" @click="dialog = 'numbers'">Edit numbers</AppButton>
      <AppButton :icon="Skull" :disabled="ship.crew.hands === 0" @click="dialog = 'casualties'"
        >Add casualties</AppButton
      >
      <AppButton :icon="ArrowLeftRight" @click="dialog = 'transfer'">Transfer</AppButton>
    </div>
    <HandsDialog v-if="dialog === 'numbers'" :ship @close="dialog = null" />
    <CasualtiesDialog v-if="dialog === 'casualties'" :ship @close="dialog = null" />
    <TransferDialog v-if="dialog === 'transfer'" :ship @close="dialog = null" />
  </PanelCard>
</template>

<style scoped>
.bars {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--space-1) var(--space-3);
}

.bars .figures {
  text-align: right;
}
</style>

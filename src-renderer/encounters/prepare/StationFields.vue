<script setup lang="ts">
import { computed } from 'vue'
import { shipsIn } from '@shared/fights/encounters/fight'
import { flagshipOf } from '@shared/fights/encounters/standing'
import { INTENT_WORDS } from '@shared/fights/turns/intents'
import { INTENTS, type Combatant } from '@shared/records/encounters'
import { SIDES } from '@shared/records/fleets'
import CheckField from '../../ui/CheckField.vue'
import NumberField from '../../ui/NumberField.vue'
import { byNameOr, byWord } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { useFight } from '../use-fight'
import type { CombatantForm, Kind } from './combatant-form'
import CompassField from './CompassField.vue'

const props = defineProps<{
  kind: Kind
  one?: Combatant
  /** An emptied field that keeps its value shows it. */ start: CombatantForm
}>()
const form = defineModel<CombatantForm>({ required: true })
const { fight } = useFight()

const isShip = props.kind === 'ship' || props.kind === 'stranger'
const flagship = flagshipOf(fight.value)
const isPlaced = flagship !== undefined && flagship.id !== props.one?.id
const usual = (label: string): { value: null; label: string }[] => (props.one ? [] : [{ value: null, label }])
const sides = [
  ...usual({ ship: 'Same as fleet', stranger: 'Enemy', monster: 'Enemy', character: 'Party' }[props.kind]),
  ...byWord(SIDES),
]
const intents = [...usual('Automatic'), ...INTENTS.map((value) => ({ value, label: INTENT_WORDS[value].label }))]
const decks = computed(() => shipsIn(fight.value))
const PREY = [
  { value: 'ship', label: 'The ship' },
  { value: 'crew', label: 'The crew' },
  { value: 'both', label: 'Each in turn' },
] as const
const EXITS = [
  { value: null, label: 'In the fight' },
  { value: 'struck', label: 'Surrendered' },
  { value: 'escaped', label: 'Escaped' },
] as const
</script>

<template>
  <p class="eyebrow">In this encounter</p>
  <div class="fields station">
    <SelectField v-model="form.side" label="Side" :options="sides" />
    <SelectField
      v-if="kind === 'character'"
      v-model="form.aboard"
      class="wide"
      label="Aboard"
      :options="byNameOr('In the water', decks)"
    />
    <template v-else>
      <SelectField v-model="form.intent" label="Intent" :options="intents" />
      <SelectField v-if="kind === 'monster'" v-model="form.prey" label="Prefers to attack" :options="PREY" />
      <NumberField
        v-model="form.yieldsAt"
        label="Gives up at this % of HP"
        placeholder="Automatic"
        :min="0"
        :max="100"
      />
      <CompassField v-model="form.heading" label="Heading" none="Automatic" />
      <NumberField
        v-if="isPlaced"
        v-model="form.distance"
        label="Distance, ft."
        :placeholder="start.distance ?? 'Automatic'"
        :min="0"
      />
      <CompassField v-if="isPlaced" v-model="form.bearing" label="Direction" none="Automatic" />
      <NumberField v-model="form.hidden" label="Hidden: DC to spot" placeholder="Not hidden" :min="-100" :max="200" />
    </template>
    <template v-if="isShip">
      <NumberField v-model="form.velocity" label="Starting speed, ft." placeholder="Full speed" :min="0" />
      <NumberField v-model="form.speed" label="Top speed in this wind" placeholder="Normal" :min="0" />
      <NumberField
        v-if="one || kind === 'stranger'"
        v-model="form.hands"
        label="Sailors"
        :placeholder="start.hands ?? 'As designed'"
        :min="0"
      />
      <NumberField v-model="form.gunners" label="Crew at the guns" placeholder="All" :min="0" />
      <NumberField v-model="form.marines" label="Marines" placeholder="0" :min="0" />
      <TextField v-model="form.flag" class="wide" label="Flag" placeholder="No flag" />
    </template>
    <NumberField
      v-if="fight.encounter.stage === 'fight'"
      v-model="form.initiative"
      label="Initiative"
      :placeholder="start.initiative ?? 'Rolled'"
      :min="-100"
      :max="200"
    />
    <SelectField
      v-if="one && fight.encounter.stage !== 'prepared'"
      v-model="form.exit"
      label="Status"
      :options="EXITS"
    />
  </div>
  <template v-if="kind !== 'character'">
    <div class="row">
      <CheckField v-model="form.waiting" label="Appears later" />
      <CheckField v-if="isShip" v-model="form.yieldsWhenBoarded" label="Surrenders when boarded" />
    </div>
    <TextField v-model="form.notes" label="What a knowledge check reveals" />
  </template>
</template>

<style scoped>
.station {
  grid-template-columns: repeat(5, minmax(0, 1fr));
}

.wide {
  grid-column: span 2;
}
</style>

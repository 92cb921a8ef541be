<script setup lang="ts">
import { Anchor, Navigation, Waves } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { feet } from '@shared/basics/text/measures'
import { helmFigures } from '@shared/fights/encounters/explain'
import { nameOf, shipOf } from '@shared/fights/encounters/fight'
import { turningDc } from '@shared/fights/encounters/surroundings'
import { easyTurn, limitsOf } from '@shared/fights/helm/limits'
import { turnToward, turnWords } from '@shared/fights/helm/move'
import { drivesOf } from '@shared/fights/helm/speed'
import type { Combatant } from '@shared/records/encounters'
import AppButton from '../../ui/AppButton.vue'
import ExplainedFigure from '../../ui/ExplainedFigure.vue'
import NumberField from '../../ui/NumberField.vue'
import { byNameOr } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useFight } from '../use-fight'
import OrderButton from './OrderButton.vue'
import PilotOrders from './PilotOrders.vue'

const props = defineProps<{ one: Combatant; target: Combatant | undefined }>()
const { fight } = useFight()
const turn = ref<number | null>(null)
const far = ref<number | null>(null)
const by = ref<string | null>(null)

const ship = computed(() => shipOf(fight.value, props.one))
const drives = computed(() => (ship.value ? drivesOf(ship.value) : []))
const drive = computed(() => drives.value.find(({ id }) => id === by.value))
const limits = computed(() => limitsOf(fight.value, props.one, turn.value ?? 0, drive.value))
const figures = computed(() => helmFigures(fight.value, props.one, turn.value ?? 0, drive.value))
const hasMap = computed(() => fight.value.encounter.hasMap)
const easy = computed(() => (ship.value ? easyTurn(fight.value) : 90))
const turns = computed(() => (easy.value < 90 ? [-90, -easy.value, 0, easy.value, 90] : [-90, -45, 0, 45, 90]))

const hint = computed(() => {
  const dc = ship.value && turn.value ? turningDc(fight.value) : null
  return dc === null ? undefined : `In rough seas a turn needs a DC ${dc} pilot check.`
})
const label = computed(
  () =>
    `${turn.value && hasMap.value ? `Turn ${turnWords(turn.value)}, move` : 'Move'} ${feet(far.value ?? limits.value.most)}`,
)

function point(isAway: boolean): void {
  turn.value = turnToward(fight.value, props.one, props.target!, isAway)
}

function clear(): void {
  turn.value = far.value = null
}
watch(
  () => props.one.id,
  () => (clear(), (by.value = null)),
)
</script>

<template>
  <OrderButton
    v-if="one.aground === 'stuck'"
    :order="{ type: 'fight.float', who: one.id }"
    label="Pull the ship free"
    kind="primary"
    :icon="Anchor"
  />
  <template v-else>
    <p class="small">
      Speed <ExplainedFigure :why="figures.speed.why">{{ figures.speed.words }}</ExplainedFigure> · can move
      <ExplainedFigure :why="figures.run.why">{{ figures.run.words }}</ExplainedFigure>
    </p>
    <div v-if="hasMap" class="turns" role="group" aria-label="Usual turns">
      <AppButton
        v-for="degrees in turns"
        :key="degrees"
        :aria-pressed="(turn ?? 0) === degrees"
        :aria-label="degrees ? turnWords(degrees) : 'Straight on'"
        @click="turn = degrees || null"
      >
        {{ degrees === 0 ? '↑' : degrees < 0 ? `↰ ${-degrees}` : `${degrees} ↱` }}
      </AppButton>
    </div>
    <div v-if="target" class="pair">
      <AppButton :title="`Toward ${nameOf(fight, target)}`" @click="point(false)">Toward target</AppButton>
      <AppButton :title="`Away from ${nameOf(fight, target)}`" @click="point(true)">Away</AppButton>
    </div>
    <div class="fields">
      <NumberField v-if="hasMap" v-model="turn" label="Turn right, °" placeholder="0" :min="-180" :max="180" />
      <NumberField v-model="far" label="Move, ft." :placeholder="limits.most" :min="0" />
      <SelectField v-if="drives.length > 1" v-model="by" label="Using" :options="byNameOr('Best', drives)" />
    </div>
    <OrderButton
      :order="{ type: 'fight.move', who: one.id, turn: turn ?? 0, feet: far ?? undefined, by: by ?? undefined }"
      :label
      :hint
      kind="primary"
      :icon="Navigation"
      :done="clear"
    />
  </template>
  <PilotOrders v-if="ship" :one />
  <OrderButton
    v-else-if="target"
    :order="{ type: 'fight.dive', who: one.id, under: target.id }"
    :label="`Dive under ${nameOf(fight, target)}`"
    hint="It is out of reach until its next turn, and comes up on the other side."
    :icon="Waves"
  />
</template>

<style scoped>
.turns {
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  gap: var(--space-1);
}

.turns .button {
  padding-inline: 0;
}

.turns [aria-pressed='true'] {
  border-color: var(--ink);
  background: var(--wash);
  font-weight: 600;
}
</style>

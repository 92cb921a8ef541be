<script setup lang="ts">
import { Flame } from '@lucide/vue'
import { computed, reactive } from 'vue'
import type { EdgeRuling } from '@shared/basics/dice/edges'
import { counted } from '@shared/basics/text/words'
import { ARCS, type Arc } from '@shared/fights/encounters/ranges'
import { shotsOnOffer } from '@shared/fights/gunnery/ammunition'
import type { Shot } from '@shared/fights/gunnery/arms'
import { gunRows } from '@shared/fights/gunnery/gun-rows'
import type { Combatant } from '@shared/records/encounters'
import type { Ship } from '@shared/records/ships'
import { trySend } from '../../stores/send'
import { useToasts } from '../../stores/toasts'
import AppButton from '../../ui/AppButton.vue'
import ExplainedFigure from '../../ui/ExplainedFigure.vue'
import { byWord } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { useFight, type Order } from '../use-fight'
import AimField from './AimField.vue'
import EdgeField from './EdgeField.vue'
import OrderButton from './OrderButton.vue'
import { diceLeft, typedDice } from './typed-dice'

const props = defineProps<{ one: Combatant; ship: Ship; target: Combatant }>()
const { fight, addressed } = useFight()
const form = reactive({
  component: undefined as string | undefined,
  shot: 'ball' as Shot,
  side: undefined as Arc | undefined,
  edge: undefined as EdgeRuling | undefined,
  attack: '',
  damage: '',
})

const shots = computed(() => shotsOnOffer(props.ship, fight.value.rules))
const rows = computed(() => gunRows(fight.value, props.one, props.ship, props.target, form))
const ready = computed(() => rows.value.flatMap(({ ids, isReady }) => (isReady ? ids : [])).length)

function order(weapons?: string[]): Order {
  const { attack, damage, ...aim } = form
  return {
    type: 'fight.fire',
    who: props.one.id,
    target: props.target.id,
    weapons,
    ...aim,
    rolls: { attack: typedDice(attack), damage: typedDice(damage) },
  }
}

function clear(): void {
  form.attack = form.damage = ''
}

/** The typed dice that this shot does not use stay for the next. */
async function fireOne(id: string, isReady: boolean): Promise<void> {
  const { rolled, refusal } = await trySend(addressed({ ...order([id]), overrule: !isReady } as Order))
  if (refusal) useToasts().warn(refusal)
  form.attack = diceLeft(form.attack, rolled?.attack)
  form.damage = diceLeft(form.damage, rolled?.damage)
}
</script>

<template>
  <p v-if="rows.length === 0" class="faded">{{ ship.name }} has no weapons. She can still ram or board.</p>
  <template v-else>
    <div class="fields">
      <AimField v-model="form.component" label="Aim at" :at="target" />
      <SelectField v-if="shots.length > 1" v-model="form.shot" label="Shot" :options="shots" />
      <SelectField
        v-if="!fight.encounter.hasMap"
        v-model="form.side"
        label="Side"
        :options="[{ value: undefined, label: 'Strongest' }, ...byWord(ARCS)]"
      />
    </div>
    <OrderButton
      :order="order()"
      :label="ready > 1 ? `Broadside: ${counted(ready, 'weapon')}` : 'Fire'"
      kind="primary"
      :icon="Flame"
      :done="clear"
    />
    <ul aria-label="Weapons">
      <li v-for="row in rows" :key="row.ids[0]" class="row">
        <div class="grow">
          <p :class="{ faded: !row.isReady }">{{ row.name }}</p>
          <p class="small faded">
            <ExplainedFigure :why="row.why">{{ row.words }}</ExplainedFigure>
          </p>
          <p v-if="row.reasons" class="small edge">{{ row.reasons }}</p>
        </div>
        <AppButton
          :aria-label="`${row.isReady ? 'Fire one' : 'Overrule, and fire one'}: ${row.name}`"
          @click="fireOne(row.ids[0]!, row.isReady)"
        >
          {{ row.isReady ? 'Fire one' : 'Overrule' }}
        </AppButton>
      </li>
    </ul>
    <div class="fields">
      <TextField v-model="form.attack" label="Your d20s" placeholder="17 4 12" />
      <TextField v-model="form.damage" label="Your damage rolls" placeholder="31 28" />
    </div>
    <p class="small faded">To use real dice, type the results before you fire. Any others are rolled for you.</p>
    <EdgeField v-model="form.edge" />
  </template>
</template>

<style scoped>
li {
  padding-block: var(--space-1);
  border-top: 1px solid var(--rule);
}

li:last-child {
  border-bottom: 1px solid var(--rule);
}

.edge {
  color: var(--caution);
}
</style>

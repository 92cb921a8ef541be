<script setup lang="ts">
import { HeartPulse, Swords } from '@lucide/vue'
import { computed, reactive } from 'vue'
import { nameOf, shipOf } from '@shared/fights/encounters/fight'
import { CREW_TARGET } from '@shared/fights/gunnery/aim'
import { DAMAGE_TYPES, SIZES, type DamageType, type Size } from '@shared/records/designs'
import { BOTTOMS, type Combatant } from '@shared/records/encounters'
import CheckField from '../../ui/CheckField.vue'
import NumberField from '../../ui/NumberField.vue'
import { byWord } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useFight } from '../use-fight'
import AimField from './AimField.vue'
import OrderButton from './OrderButton.vue'
import { isOn } from '@shared/rulebooks/rules'

const props = defineProps<{ one: Combatant; target: Combatant | undefined }>()
const { fight } = useFight()
const form = reactive({
  isOwn: false,
  component: undefined as string | undefined,
  amount: null as number | null,
  damageType: undefined as DamageType | undefined,
  bypassThreshold: false,
  level: 3 as number | null,
  kills: false,
  size: 'Huge' as Size,
  bottom: fight.value.encounter.bottom,
})

const victim = computed(() => (form.isOwn || !props.target ? props.one : props.target))
const victims = computed(() => [
  ...(props.target ? [{ value: false, label: nameOf(fight.value, props.target) }] : []),
  { value: Boolean(props.target), label: nameOf(fight.value, props.one) },
])
const blow = computed(() =>
  form.amount ? { who: victim.value.id, component: form.component, amount: form.amount } : null,
)
const clear = (): void => void (form.amount = null)
</script>

<!-- For spells, and all else that is settled at the table. -->
<template>
  <form class="stack blow" @submit.prevent>
    <div class="pair">
      <SelectField v-model="form.isOwn" label="Who" :options="victims" />
      <AimField v-model="form.component" label="Where" :at="victim" />
      <NumberField v-model="form.amount" :label="form.component === CREW_TARGET ? 'Sailors' : 'Amount'" :min="0" />
      <SelectField
        v-model="form.damageType"
        label="Type"
        :options="[{ value: undefined, label: 'Any' }, ...byWord(DAMAGE_TYPES)]"
      />
    </div>
    <div class="pair">
      <OrderButton
        :order="
          blow && { type: 'fight.damage', ...blow, damageType: form.damageType, bypassThreshold: form.bypassThreshold }
        "
        label="Deal damage"
        submits
        kind="primary"
        :icon="Swords"
        :done="clear"
      />
      <OrderButton :order="blow && { type: 'fight.heal', ...blow }" label="Heal" :icon="HeartPulse" :done="clear" />
    </div>
    <CheckField v-if="shipOf(fight, victim)" v-model="form.bypassThreshold" label="Ignore the damage threshold" />
  </form>
  <template v-if="shipOf(fight, victim) && isOn(fight.rules, 'area-spells')">
    <p class="eyebrow">An area spell on {{ nameOf(fight, victim) }}</p>
    <div class="pair spell">
      <NumberField v-model="form.level" label="Spell level" :min="1" :max="9" />
      <OrderButton
        :order="form.level ? { type: 'fight.area-spell', who: victim.id, level: form.level, kills: form.kills } : null"
        label="Count sailors"
      />
    </div>
    <CheckField v-model="form.kills" label="It kills the sailors that it catches" />
  </template>
  <template v-if="shipOf(fight, one)">
    <p class="eyebrow">Collision</p>
    <div class="pair">
      <SelectField v-model="form.bottom" label="Sea bed" hide-label :options="byWord(BOTTOMS)" />
      <OrderButton :order="{ type: 'fight.ground', who: one.id, bottom: form.bottom }" label="Run aground" />
      <SelectField v-model="form.size" label="Obstacle size" hide-label :options="byWord(SIZES)" />
      <OrderButton :order="{ type: 'fight.crash', who: one.id, size: form.size }" label="Crash" />
    </div>
  </template>
</template>

<style scoped>
.spell {
  align-items: end;
}

.blow {
  gap: var(--space-2);
}
</style>

<script setup lang="ts">
import { Megaphone } from '@lucide/vue'
import { computed, reactive } from 'vue'
import { alliesOf } from '@shared/fights/encounters/targets'
import { shotsOnOffer } from '@shared/fights/gunnery/ammunition'
import { armsOf, type Shot } from '@shared/fights/gunnery/arms'
import { ACTION_TARGETS } from '@shared/fights/officers/aims'
import { officerOffers } from '@shared/fights/officers/offers'
import type { Combatant } from '@shared/records/encounters'
import type { Ship } from '@shared/records/ships'
import { isOn } from '@shared/rulebooks/rules'
import { byName, byNameOr } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import OfferWords from '../OfferWords.vue'
import { useFight, type Order } from '../use-fight'
import AimField from './AimField.vue'
import OrderButton from './OrderButton.vue'
import { aimOrderName } from '@shared/fights/encounters/effects'

const props = defineProps<{ one: Combatant; ship: Ship; target: Combatant | undefined; personId: string | null }>()
const { fight } = useFight()
const offers = computed(() => officerOffers(fight.value.state, props.ship, fight.value.rules, props.personId))
const weapons = computed(() => armsOf(props.ship, 'ball', fight.value.rules).map(({ arm }) => arm))
const form = reactive({
  offer: offers.value[0]?.key,
  ally: null as string | null,
  component: undefined as string | undefined,
  shot: 'ball' as Shot,
  weapon: weapons.value[0]?.id ?? '',
})

const offer = computed(() => offers.value.find(({ key }) => key === form.offer) ?? offers.value[0])
const aim = computed(() => offer.value && ACTION_TARGETS[offer.value.action])
const isBroadside = computed(() => offer.value?.action === 'order-broadside')
const allies = computed(() => alliesOf(fight.value, props.one))

const order = computed((): Order | null => {
  if (!offer.value) return null
  const { action, by } = offer.value
  const target = aim.value === 'foe' ? props.target?.id : aim.value === 'ally' ? (form.ally ?? undefined) : undefined
  const component = aim.value === 'part' || isBroadside.value ? form.component : undefined
  return { type: 'fight.officer', who: props.one.id, action, by, target, component, shot: form.shot }
})
</script>

<template>
  <template v-if="offer">
    <SelectField
      v-model="form.offer"
      label="Officer action"
      :options="offers.map(({ key, label }) => ({ value: key, label }))"
    />
    <OfferWords class="small" :offer />
    <div v-if="aim !== 'foe' ? aim : isBroadside" class="fields">
      <SelectField v-if="aim === 'ally'" v-model="form.ally" label="Ally" :options="byNameOr('Someone else', allies)" />
      <AimField v-else-if="aim === 'part'" v-model="form.component" label="Repair" :at="one" />
      <template v-else-if="target">
        <AimField v-model="form.component" label="Aim at" :at="target" />
        <SelectField v-model="form.shot" label="Shot" :options="shotsOnOffer(ship, fight.rules)" />
      </template>
    </div>
    <OrderButton :order :label="offer.name" kind="primary" :icon="Megaphone" />
  </template>
  <p v-else class="faded">Nobody aboard holds a role with an officer action.</p>
  <template v-if="isOn(fight.rules, 'officer-calls')">
    <p class="eyebrow">Captain, first mate or bosun</p>
    <OrderButton :order="{ type: 'fight.full-speed', who: one.id }" label="Full Speed Ahead" />
    <template v-if="weapons.length > 0">
      <SelectField v-model="form.weapon" label="A weapon within 10 ft. of the officer" :options="byName(weapons)" />
      <OrderButton
        :order="{ type: 'fight.fire-at-will', who: one.id, weapon: form.weapon }"
        :label="aimOrderName(fight.rules)"
      />
    </template>
  </template>
</template>

<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { EdgeRuling } from '@shared/basics/dice/edges'
import { creatureOf } from '@shared/fights/encounters/fight'
import type { Combatant } from '@shared/records/encounters'
import AttackFields from '../prepare/AttackFields.vue'
import { attackForm, attackFrom } from '../prepare/combatant-form'
import type { Order } from '../use-fight'
import AimField from './AimField.vue'
import EdgeField from './EdgeField.vue'
import OrderButton from './OrderButton.vue'

const props = defineProps<{ one: Combatant; target: Combatant }>()
const usual = attackForm(creatureOf(props.one)!.attacks[0])
const attack = ref({ ...usual })
const component = ref<string>()
const edge = ref<EdgeRuling>()

const order = computed((): Order | null => {
  const given = attackFrom(attack.value)
  const isUsual = JSON.stringify(attack.value) === JSON.stringify(usual)
  return given
    ? {
        type: 'fight.attack',
        who: props.one.id,
        target: props.target.id,
        component: component.value,
        edge: edge.value,
        attack: isUsual ? undefined : given,
      }
    : null
})
</script>

<template>
  <AimField v-model="component" label="Aim at" :at="target" />
  <OrderButton
    :order
    label="Attack"
    kind="primary"
    :icon="Swords"
    :hint="order ? undefined : 'Type its damage below, or roll it yourself and use the Damage tab.'"
  />
  <AttackFields v-model="attack" />
  <EdgeField v-model="edge" />
</template>

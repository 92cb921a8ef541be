<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { EdgeRuling } from '@shared/basics/dice/edges'
import { attacksLeft, attackSummary } from '@shared/fights/creatures/attacks'
import { creatureOf } from '@shared/fights/encounters/fight'
import type { Combatant } from '@shared/records/encounters'
import CheckField from '../../ui/CheckField.vue'
import AttackFields from '../prepare/AttackFields.vue'
import { attackForm, attackFrom } from '../prepare/combatant-form'
import type { Order } from '../use-fight'
import AimField from './AimField.vue'
import EdgeField from './EdgeField.vue'
import OrderButton from './OrderButton.vue'

const props = defineProps<{ one: Combatant; target: Combatant }>()
const creature = computed(() => creatureOf(props.one)!)
const other = ref(attackForm(undefined))
const component = ref<string>()
const edge = ref<EdgeRuling>()
const once = ref(false)

const aimed = computed(() => ({
  type: 'fight.attack' as const,
  ...{ who: props.one.id, target: props.target.id, component: component.value, edge: edge.value },
}))
const own = computed(() =>
  creature.value.attacks.map((attack, place) => {
    const times = once.value ? 1 : attacksLeft(props.one, attack)
    return {
      label: times > 1 ? `${attack.name} × ${times}` : attack.name,
      hint: attackSummary(attack),
      order: { ...aimed.value, using: `attack-${place + 1}`, once: once.value },
    }
  }),
)
const otherOrder = computed((): Order | null => {
  const attack = attackFrom(other.value)
  return attack ? { ...aimed.value, attack } : null
})
</script>

<template>
  <AimField v-model="component" label="Aim at" :at="target" />
  <OrderButton
    v-for="(button, place) in own"
    :key="place"
    v-bind="button"
    :kind="place === 0 ? 'primary' : 'plain'"
    :icon="Swords"
  />
  <CheckField v-if="creature.attacks.some(({ times }) => times > 1)" v-model="once" label="One attack for each click" />
  <EdgeField v-model="edge" />
  <details :open="own.length === 0">
    <summary class="small">Type in an attack</summary>
    <div class="stack tight">
      <AttackFields v-model="other" />
      <OrderButton
        :order="otherOrder"
        label="Make this attack"
        :hint="otherOrder ? undefined : 'Type its damage, or roll it yourself and use the Damage tab.'"
      />
    </div>
  </details>
</template>

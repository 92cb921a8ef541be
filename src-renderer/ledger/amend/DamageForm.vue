<script setup lang="ts">
import { computed, reactive, watchEffect } from 'vue'
import { match } from '@shared/basics/lookup'
import { folded } from '@shared/basics/text/words'
import { DAMAGE_TYPES } from '@shared/records/designs'
import type { Ship } from '@shared/records/ships'
import { hullOf, partsOf } from '@shared/ships/ship/parts'
import DamageFields from '../../ship/DamageFields.vue'
import { asText, useAmending, useSent } from '../../ui/amending'
import CheckField from '../../ui/CheckField.vue'

const { ship } = defineProps<{ ship: Ship }>()
const [amending, sent] = [useAmending()!, useSent<'ship.damage'>()!]
const isHealing = amending.sent.type === 'ship.heal'
const parts = partsOf(ship)
const form = reactive({
  component: sent.component === undefined ? hullOf(ship).id : (match(parts, sent.component)?.id ?? sent.component),
  amount: sent.amount as number | null,
  damageType: DAMAGE_TYPES.find((type) => type === folded(asText(sent.damageType))),
  bypassThreshold: sent.bypassThreshold ?? false,
})
const threshold = computed(() => parts.find(({ id }) => id === form.component)?.threshold)

watchEffect(() => {
  const { component, amount, ...hit } = form
  if (amount === null) return amending.take(null)
  const blow = { ship: ship.id, component, amount }
  amending.take(isHealing ? { type: 'ship.heal', ...blow } : { type: 'ship.damage', ...blow, ...hit })
})
</script>

<template>
  <DamageFields
    v-model:component="form.component"
    v-model:amount="form.amount"
    v-model:damage-type="form.damageType"
    :parts
    :is-healing
  />
  <CheckField v-if="threshold && !isHealing" v-model="form.bypassThreshold" :label="`Bypass threshold ${threshold}`" />
</template>

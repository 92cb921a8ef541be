<script setup lang="ts">
import { Sparkles, Unlink } from '@lucide/vue'
import { computed, reactive } from 'vue'
import { nameOf } from '@shared/fights/encounters/fight'
import { caughtBy, isAimed, rangeFault } from '@shared/fights/modifications/area'
import { holderOf } from '@shared/fights/modifications/held'
import type { Combatant } from '@shared/records/encounters'
import type { Ship } from '@shared/records/ships'
import { actionWords } from '@shared/ships/modifications/action-words'
import { shipActionsOf } from '@shared/ships/modifications/ship-actions'
import OrderButton from '../encounters/run/OrderButton.vue'
import { useFight, type Order } from '../encounters/use-fight'
import CheckField from '../ui/CheckField.vue'
import FoldedPart from '../ui/FoldedPart.vue'

const { one, ship, target } = defineProps<{ one: Combatant; ship: Ship; target: Combatant | undefined }>()
const { fight } = useFight()
const spared = reactive<Record<string, boolean>>({})

const holder = computed(() => holderOf(fight.value, one))
const rows = computed(() =>
  shipActionsOf(ship).map((action) => {
    const isOutOfRange = target && isAimed(action) && rangeFault(fight.value, one, action, target)
    const caught = action.wait > 0 || isOutOfRange ? [] : caughtBy(fight.value, one, action, target)
    const spare = caught.flatMap(({ id }) => (spared[id] ? id : []))
    const order: Order = { type: 'fight.use', who: one.id, action: action.id, target: target?.id, spare }
    return { action, caught, order }
  }),
)
const title = computed(
  () => `Modifications: ${rows.value.filter(({ action }) => action.wait === 0).length} of ${rows.value.length} ready`,
)
</script>

<!-- The actions that her modifications give her, and the way out of another ship's hold. -->
<template>
  <OrderButton
    v-if="holder"
    :order="{ type: 'fight.break-hold', who: one.id }"
    :label="`Break the hold of ${nameOf(fight, holder)}`"
    :icon="Unlink"
    hint="It takes an action and a Strength check. Until then she cannot move away."
  />
  <FoldedPart v-if="rows.length > 0" :title>
    <div v-for="{ action, caught, order } in rows" :key="action.id" class="stack tight">
      <OrderButton :order :label="`Use ${action.name}`" :icon="Sparkles" :hint="actionWords(action)" />
      <CheckField
        v-for="other in caught"
        :key="other.id"
        :model-value="!spared[other.id]"
        :label="`It catches ${nameOf(fight, other)}`"
        @update:model-value="spared[other.id] = !$event"
      />
    </div>
  </FoldedPart>
</template>

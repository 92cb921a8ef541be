<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import type { Ship } from '@shared/records/ships'
import { payChange } from '@shared/ships/crew/treatment'
import { useCampaign } from '../stores/campaign'
import { previewOf } from '../stores/preview'
import CommandDialog from '../ui/CommandDialog.vue'
import MoneyField from '../ui/MoneyField.vue'
import SegmentedField from '../ui/SegmentedField.vue'
import ShiftField from './ShiftField.vue'
import { usualRates } from '@shared/ships/crew/upkeep'

const WHEN_SHORT = [
  { value: 'debt', label: 'Go into debt' },
  { value: 'promise', label: 'Owe the wages' },
] as const

const { ship } = defineProps<{ ship: Ship }>()
const { rules } = useCampaign()
const typed = (rate: number | null): string => (rate === null ? '' : formatMoney(rate))
const form = reactive({ wage: typed(ship.crew.wage), food: typed(ship.crew.food), whenShort: ship.crew.whenShort })
const shift = ref<number>()

const terms = computed(
  () =>
    ({
      type: 'crew.pay',
      ship: ship.id,
      ...form,
      wage: form.wage.trim() || null,
      food: form.food.trim() || null,
    }) as const,
)
const cause = computed(() => {
  const after = previewOf(terms.value).outcome?.state.ships[ship.id]
  return after && payChange(ship, after, rules)
})
watch(cause, () => (shift.value = undefined))
</script>

<template>
  <CommandDialog
    :title="`Pay aboard ${ship.name}`"
    description="Per sailor per day. Leave a field empty to use the house rules."
    action="Save"
    :command="{ ...terms, shift }"
  >
    <div class="fields">
      <MoneyField v-model="form.wage" label="Wage" :placeholder="formatMoney(usualRates(rules).wage)" />
      <MoneyField v-model="form.food" label="Food" :placeholder="formatMoney(usualRates(rules).food)" />
    </div>
    <SegmentedField v-model="form.whenShort" label="If the chest cannot pay" :options="WHEN_SHORT" />
    <ShiftField v-if="cause" v-model="shift" :cause />
  </CommandDialog>
</template>

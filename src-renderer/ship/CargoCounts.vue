<script setup lang="ts">
import { computed } from 'vue'
import { figure } from '@shared/basics/text/words'
import type { Ship } from '@shared/records/ships'
import { itemsOnOffer } from '@shared/ships/cargo/catalogue'
import { stockOf } from '@shared/ships/cargo/hold'
import { useCampaign } from '../stores/campaign'
import NumberField from '../ui/NumberField.vue'
import { byNameOr } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

const { ship } = defineProps<{ ship: Ship }>()
/** By the item's id. An empty field leaves its count alone. */
const counts = defineModel<Record<string, number | null>>({ required: true })
const campaign = useCampaign()

const notAboard = computed(() =>
  itemsOnOffer(campaign.state, campaign.rules).filter(({ id }) => stockOf(ship, id) === 0),
)
const rows = computed(() => [
  ...ship.stores.map(({ itemId, name }) => ({ id: itemId, name })),
  ...notAboard.value.filter(({ id }) => id in counts.value),
])
const others = computed(() => notAboard.value.filter(({ id }) => !(id in counts.value)))

function count(id: string | null, quantity: number | null): void {
  if (id !== null) counts.value = { ...counts.value, [id]: quantity }
}
</script>

<template>
  <div v-if="rows.length > 0" class="counts">
    <template v-for="{ id, name } in rows" :key="id">
      <h3>{{ name }}</h3>
      <NumberField
        :model-value="counts[id] ?? null"
        :label="`${name} now`"
        hide-label
        :min="0"
        :placeholder="figure(stockOf(ship, id))"
        @update:model-value="count(id, $event)"
      />
    </template>
  </div>
  <SelectField
    :key="rows.length"
    :model-value="null"
    label="Other cargo"
    hide-label
    :options="byNameOr('Add other cargo…', others)"
    @update:model-value="count($event, null)"
  />
</template>

<style scoped>
.counts {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 110px;
  align-items: baseline;
  gap: var(--space-1) var(--space-3);
}
</style>

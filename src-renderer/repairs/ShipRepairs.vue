<script setup lang="ts">
import { Hourglass, MapPin, ShieldCheck } from '@lucide/vue'
import { computed, reactive, ref, shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import { capitalised, figure } from '@shared/basics/text/words'
import type { CommandOf } from '@shared/campaign/commands'
import type { LogLine } from '@shared/records/log'
import type { MethodId } from '@shared/records/repairs'
import type { Ship } from '@shared/records/ships'
import { materialAboard } from '@shared/ships/cargo/materials'
import { chestBalance } from '@shared/ships/ledger/accounts'
import { portOf } from '@shared/ships/ports/ports'
import { damagedParts, damageOn, mended } from '@shared/ships/ship/damage'
import { METHODS } from '@shared/shipyard/repairs/methods'
import type { QuoteRequest } from '@shared/shipyard/repairs/quote'
import { workersFor } from '@shared/shipyard/repairs/workers'
import MoveShipDialog from '../ship/MoveShipDialog.vue'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import FigureChanges from '../ui/FigureChanges.vue'
import MoneyAmount from '../ui/MoneyAmount.vue'
import { byNameOr } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import BillDialog from './BillDialog.vue'
import PartialRepairDialog from './PartialRepairDialog.vue'
import QuoteTable, { type Terms } from './QuoteTable.vue'
import RepairJobs from './RepairJobs.vue'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const chosen = ref<string | null>(null)
const by = reactive<QuoteRequest['by']>({})
const isMoving = ref(false)
const bill = shallowRef<LogLine>()
const partial = shallowRef<CommandOf<'repair'>>()

const damaged = computed(() =>
  damagedParts(props.ship).map((part) => ({
    id: part.id,
    name: `${part.name} (${figure(damageOn(props.ship, part))} HP)`,
  })),
)
const componentId = computed({
  get: () => damaged.value.find(({ id }) => id === chosen.value)?.id ?? null,
  set: (id) => (chosen.value = id),
})

const workers = computed(() => workersFor(campaign.state, props.ship))

function orderFor(method: MethodId, terms: Partial<Terms> = {}): CommandOf<'repair'> {
  return {
    type: 'repair',
    ship: props.ship.id,
    method,
    component: componentId.value ?? undefined,
    by: by[method] ?? undefined,
    ...terms,
  }
}
</script>

<template>
  <RepairJobs :ships="[ship]" />
  <template v-if="damaged.length > 0">
    <section class="survey paper" aria-label="Damage to repair">
      <div class="stack">
        <SelectField v-model="componentId" label="What to repair" :options="byNameOr('Everything', damaged)" />
        <p class="small faded">
          Chest: <MoneyAmount :amount="chestBalance(campaign.whole.balances, ship)" />.
          <RouterLink :to="`/ships/${ship.id}/hold`">Repair material: {{ figure(materialAboard(ship)) }}</RouterLink
          >.
        </p>
        <p v-if="!portOf(campaign.state, ship)">
          <AppButton :icon="MapPin" @click="isMoving = true">Move to a port…</AppButton>
        </p>
      </div>
      <FigureChanges class="effect" :ship :after="mended(ship, componentId)" />
    </section>
    <QuoteTable :request="{ shipIds: [ship.id], componentId, by }" :command="orderFor" @billed="bill = $event">
      <template #by="{ quote }">
        <SelectField
          v-if="METHODS[quote.method].roller && workers.length > 0"
          :model-value="by[quote.method] ?? null"
          class="small"
          :label="`${METHODS[quote.method].name}: who does it`"
          hide-label
          :options="byNameOr(by[quote.method] || !quote.by ? 'Best aboard' : `Best: ${quote.by}`, workers)"
          @update:model-value="by[quote.method] = $event"
        />
        <p v-else-if="quote.by" class="small faded">{{ capitalised(quote.by) }}</p>
      </template>
      <template #more="{ quote, buyMaterial }">
        <AppButton
          v-if="!METHODS[quote.method].triesOnce"
          kind="quiet"
          :icon="Hourglass"
          :label="`Limit the number of ${METHODS[quote.method].unit}s…`"
          @click="partial = orderFor(quote.method, { buyMaterial })"
        />
      </template>
    </QuoteTable>
  </template>
  <EmptyState
    v-else
    :icon="ShieldCheck"
    title="No damage to repair"
    text="When the ship is damaged, this page compares the ways to repair her."
  />
  <PartialRepairDialog
    v-if="partial"
    :ship
    :order="partial"
    @done="bill = $event.log[0]"
    @close="partial = undefined"
  />
  <MoveShipDialog v-if="isMoving" :ship @close="isMoving = false" />
  <BillDialog v-if="bill?.papers?.bill" :line="bill" @close="bill = undefined" />
</template>

<style scoped>
.survey {
  display: grid;
  grid-template-columns: minmax(0, 280px) minmax(0, 380px);
  align-items: start;
  justify-content: space-between;
  gap: var(--space-5);
  padding: var(--space-3) var(--space-4);
}
</style>

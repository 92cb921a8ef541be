<script setup lang="ts">
import { ArrowRightLeft, BellOff, FileText, Pencil } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { counted } from '@shared/basics/text/words'
import { holdingOf } from '@shared/company/ownership/shares'
import { stakesIn } from '@shared/company/ownership/worth'
import type { Ship } from '@shared/records/ships'
import { accountName } from '@shared/ships/ledger/accounts'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import ActionMenu, { type MenuItem } from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import { openedByLink } from '../ui/links'
import MoneyAmount from '../ui/MoneyAmount.vue'
import PanelCard from '../ui/PanelCard.vue'
import TagChip from '../ui/TagChip.vue'
import OwnersDialog from './OwnersDialog.vue'
import TransferDialog from './TransferDialog.vue'

const props = defineProps<{ ship: Ship }>()
defineEmits<{ buy: [] }>()
const campaign = useCampaign()
const router = useRouter()
const isEditing = ref(false)
openedByLink({ owners: () => (isEditing.value = true) })
const seller = ref<string | null>(null)

const percent = new Intl.NumberFormat('en-US', { style: 'percent', maximumFractionDigits: 1 })
const stakes = computed(() =>
  stakesIn(campaign.state, campaign.whole.balances, props.ship).map((stake, place) => ({
    ...stake,
    name: accountName(campaign.state, stake.ownerId),
    isExempt: holdingOf(props.ship, stake.ownerId)!.isExempt,
    colour: `var(--series-${place + 1}, var(--series-rest))`,
  })),
)

function menuFor(owner: string, isExempt: boolean): MenuItem[] {
  const exempt = (): unknown => send({ type: 'shares.exempt', ship: props.ship.id, owner, exempt: !isExempt })
  return [
    { label: 'Sell or give shares…', icon: ArrowRightLeft, run: () => (seller.value = owner) },
    {
      label: isExempt ? 'Collect from this owner again' : 'Do not collect from this owner',
      icon: BellOff,
      run: exempt,
    },
    { label: 'Show their statement', icon: FileText, run: () => router.push(`/ledger/owners?owner=${owner}`) },
  ]
}
</script>

<template>
  <PanelCard title="Owners">
    <template #actions>
      <AppButton v-if="stakes[0]" :icon="ArrowRightLeft" @click="seller = stakes[0].ownerId">Transfer</AppButton>
      <AppButton kind="quiet" :icon="Pencil" label="Edit owners" @click="isEditing = true" />
    </template>
    <template v-if="stakes.length > 0">
      <div class="bar" aria-hidden="true">
        <i v-for="stake in stakes" :key="stake.ownerId" :style="{ flex: stake.shares, background: stake.colour }" />
      </div>
      <table class="table">
        <tbody>
          <tr v-for="stake in stakes" :key="stake.ownerId">
            <th scope="row">
              <p class="row">
                <i class="key" :style="{ background: stake.colour }" />
                <span class="clipped" :title="stake.name">{{ stake.name }}</span>
              </p>
              <p class="small faded held">
                {{ counted(stake.shares, 'share') }} · {{ percent.format(stake.fraction) }}
                <TagChip v-if="stake.isExempt">Not asked to pay in</TagChip>
              </p>
            </th>
            <td class="figures">
              <ExplainedFigure :why="stake.why"><MoneyAmount :amount="stake.worth" /></ExplainedFigure>
            </td>
            <td class="snug">
              <ActionMenu :label="`More for ${stake.name}`" :items="menuFor(stake.ownerId, stake.isExempt)" />
            </td>
          </tr>
        </tbody>
      </table>
    </template>
    <template v-else>
      <p class="faded">Nobody owns her yet, so she pays no upkeep. Add owners to share her costs and profits.</p>
      <div class="row wrap">
        <AppButton @click="$emit('buy')">Buy in shares</AppButton>
        <AppButton @click="isEditing = true">Add owners</AppButton>
      </div>
    </template>
    <OwnersDialog v-if="isEditing" :ship @close="isEditing = false" />
    <TransferDialog v-if="seller" :ship :from="seller" @close="seller = null" />
  </PanelCard>
</template>

<style scoped>
.bar {
  display: flex;
  gap: 2px;
  height: 10px;
  overflow: clip;
  border-radius: var(--radius);
}

.table th {
  width: 100%;
  max-width: 0;
  padding-block: var(--space-1);
}

.key {
  flex: none;
  width: var(--space-2);
  height: var(--space-2);
  border-radius: 2px;
}

.held {
  margin-left: var(--space-4);
}
</style>

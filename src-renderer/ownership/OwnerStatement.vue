<script setup lang="ts">
import { List, Pencil, Printer, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { capitalised, figure } from '@shared/basics/text/words'
import { statementOf } from '@shared/company/ownership/statement'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import ActionMenu from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import MoneyAmount from '../ui/MoneyAmount.vue'
import NameDialog from '../ui/NameDialog.vue'
import PanelCard from '../ui/PanelCard.vue'
import DuesPanel from './DuesPanel.vue'

const props = defineProps<{ ownerId: string }>()
const campaign = useCampaign()
const router = useRouter()
const isRenaming = ref(false)
const statement = computed(() => statementOf(campaign.whole, props.ownerId))
const headline = computed(() => {
  const { putIn, takenOut, balance, sharesWorth, why } = statement.value
  return [
    ['Put in', putIn, ''],
    ['Taken out', takenOut, ''],
    ['Balance', balance, why.balance],
    ['Value of shares', sharesWorth, why.sharesWorth],
  ] as const
})

const items = [
  { label: 'Print their statement', icon: Printer, run: () => router.push(`/print?statement=${props.ownerId}`) },
  { label: 'Rename…', icon: Pencil, run: () => (isRenaming.value = true) },
  { label: 'Delete', icon: Trash2, run: () => send({ type: 'owner.delete', owner: props.ownerId }) },
]
</script>

<template>
  <PanelCard :title="statement.name">
    <template #actions>
      <CheckField
        :model-value="campaign.state.owners[ownerId]!.revealed"
        label="Revealed to the players"
        @update:model-value="(revealed) => send({ type: 'owner.reveal', owner: ownerId, revealed })"
      />
      <AppButton :icon="List" :to="`/ledger?account=${ownerId}`">Show entries</AppButton>
      <ActionMenu :label="`More for ${statement.name}`" :items />
    </template>
    <dl class="facts">
      <div v-for="[label, amount, why] in headline" :key="label">
        <dt class="eyebrow">{{ label }}</dt>
        <dd>
          <ExplainedFigure :why><MoneyAmount :amount /></ExplainedFigure>
        </dd>
      </div>
    </dl>
    <p class="small faded">
      An owner's balance is what they have taken out minus what they have put in. It is not their personal money.
    </p>
    <table v-if="statement.byCategory.length > 0" class="table">
      <thead>
        <tr>
          <th>For</th>
          <th class="figures">Put in</th>
          <th class="figures">Taken out</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="line in statement.byCategory" :key="line.category">
          <th scope="row">{{ capitalised(line.category) }}</th>
          <td v-for="(amount, side) in [line.putIn, line.takenOut]" :key="side" class="figures">
            <MoneyAmount v-if="amount !== 0" :amount />
          </td>
        </tr>
      </tbody>
    </table>
  </PanelCard>
  <PanelCard title="Shares">
    <table v-if="statement.holdings.length > 0" class="table">
      <thead>
        <tr>
          <th>Ship</th>
          <th class="figures">Held</th>
          <th class="figures">Worth</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="held in statement.holdings" :key="held.shipId">
          <th scope="row">
            <RouterLink class="quiet-link" :to="`/ships/${held.shipId}/ownership`">{{ held.ship }}</RouterLink>
          </th>
          <td class="figures">{{ figure(held.shares) }} of {{ figure(held.allShares) }}</td>
          <td class="figures">
            <ExplainedFigure :why="held.why"><MoneyAmount :amount="held.worth" /></ExplainedFigure>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="faded">They hold no shares in any ship.</p>
  </PanelCard>
  <DuesPanel title="Promises and loans" :holder-id="ownerId" />
  <NameDialog
    v-if="isRenaming"
    :name="statement.name"
    :command="(name) => ({ type: 'owner.rename', owner: ownerId, name })"
    @close="isRenaming = false"
  />
</template>

<style scoped>
.facts {
  --fact-width: 190px;
}
</style>

<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { computed, ref } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import { capitalised } from '@shared/basics/text/words'
import type { Ship } from '@shared/records/ships'
import { dailyUpkeep, ratesOf, upkeepExcuse, upkeepTotal, upkeepWhy } from '@shared/ships/crew/upkeep'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import { openedByLink } from '../ui/links'
import MoneyAmount from '../ui/MoneyAmount.vue'
import PanelCard from '../ui/PanelCard.vue'
import PayDialog from './PayDialog.vue'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const isEditing = ref(false)
openedByLink({ rates: () => (isEditing.value = true) })
const rates = computed(() => ratesOf(props.ship, campaign.rules))
const upkeep = computed(() => dailyUpkeep(campaign.state, props.ship, campaign.rules))
const why = computed(() => upkeepWhy(campaign.state, props.ship, campaign.rules))
const excuse = computed(() => upkeepExcuse(props.ship, campaign.rules))
</script>

<template>
  <PanelCard title="Upkeep" :hint="`Per sailor: ${formatMoney(rates.wage)} wage, ${formatMoney(rates.food)} food.`">
    <template #actions><AppButton :icon="Pencil" @click="isEditing = true">Edit pay</AppButton></template>
    <p v-if="excuse" class="faded">She pays no upkeep, because {{ excuse }}.</p>
    <template v-else>
      <table class="table">
        <tbody>
          <tr v-for="(amount, kind) in upkeep" :key="kind">
            <th scope="row">{{ capitalised(kind) }}</th>
            <td class="figures">
              <ExplainedFigure :why="why[kind]"><MoneyAmount :amount /></ExplainedFigure>
            </td>
          </tr>
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Each day</th>
            <td class="figures"><MoneyAmount :amount="upkeepTotal(upkeep)" /></td>
          </tr>
        </tfoot>
      </table>
      <p class="small faded">
        That is {{ formatMoney(upkeepTotal(upkeep, 7)) }} a week. If her chest cannot pay,
        {{ ship.crew.whenShort === 'debt' ? 'she goes into debt' : 'the wages are owed to the crew' }}.
      </p>
    </template>
    <PayDialog v-if="isEditing" :ship @close="isEditing = false" />
  </PanelCard>
</template>

<script setup lang="ts">
import { Handshake, Pencil, Printer, Swords, Tag, Waves } from '@lucide/vue'
import { computed, defineAsyncComponent } from 'vue'
import { counted } from '@shared/basics/text/words'
import { chainOfTitle } from '@shared/company/ownership/title'
import { worthOf } from '@shared/company/ownership/worth'
import type { Ship } from '@shared/records/ships'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import { useDialog } from '../ui/links'
import MoneyAmount from '../ui/MoneyAmount.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import PanelCard from '../ui/PanelCard.vue'
import DuesPanel from './DuesPanel.vue'
import OwnersPanel from './OwnersPanel.vue'

const BuyShipDialog = defineAsyncComponent(() => import('./BuyShipDialog.vue'))
const CaptureDialog = defineAsyncComponent(() => import('./CaptureDialog.vue'))
const PartingDialog = defineAsyncComponent(() => import('./PartingDialog.vue'))
const PrisonersDialog = defineAsyncComponent(() => import('./PrisonersDialog.vue'))
const TermsDialog = defineAsyncComponent(() => import('./TermsDialog.vue'))

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const dialog = useDialog('buy', 'capture', 'ship.sell', 'ship.lose', 'prisoners', 'terms')

const worth = computed(() => worthOf(campaign.state, campaign.whole.balances, props.ship))
const links = computed(() => chainOfTitle(campaign.state, props.ship).reverse())
</script>

<template>
  <div class="halves">
    <div class="stack loose">
      <OwnersPanel :ship @buy="dialog = 'buy'" />
      <DuesPanel title="Promises and loans" :holder-id="ship.id" />
    </div>
    <div class="stack loose">
      <PanelCard title="Value">
        <template #actions>
          <AppButton kind="quiet" :icon="Pencil" label="Edit the value and the crew's cut" @click="dialog = 'terms'" />
        </template>
        <table class="table sums">
          <tbody :class="{ faded: worth.isSet }">
            <tr v-for="line in worth.lines" :key="line.label">
              <th scope="row">{{ line.label }}</th>
              <td class="figures">
                <ExplainedFigure :why="line.why"><MoneyAmount :amount="line.amount" /></ExplainedFigure>
              </td>
            </tr>
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{{ worth.isSet ? 'Value that you set' : 'Total' }}</th>
              <td class="figures"><MoneyAmount :amount="worth.total" /></td>
            </tr>
          </tfoot>
        </table>
      </PanelCard>
      <PanelCard title="Ownership history">
        <template #actions
          ><AppButton kind="quiet" :icon="Printer" label="Print the deed" :to="`/print?deed=${ship.id}`"
        /></template>
        <div class="row wrap">
          <AppButton :icon="Tag" @click="dialog = 'ship.sell'">Sell</AppButton>
          <AppButton :icon="Handshake" @click="dialog = 'buy'">Buy</AppButton>
          <AppButton :icon="Swords" @click="dialog = 'capture'">Capture</AppButton>
          <AppButton :icon="Waves" @click="dialog = 'ship.lose'">Record her loss</AppButton>
        </div>
        <NoticeBox v-if="ship.prisoners > 0" class="row spread">
          She holds {{ counted(ship.prisoners, 'prisoner') }}.
          <AppButton kind="quiet" :icon="Pencil" label="Edit prisoners" @click="dialog = 'prisoners'" />
        </NoticeBox>
        <ol v-if="links.length > 0" class="chain">
          <li v-for="(link, place) in links" :key="place">
            <p class="small faded">{{ link.date }}</p>
            <p class="book">{{ link.event }}</p>
            <p class="small faded">{{ link.holders }}</p>
          </li>
        </ol>
        <p v-else class="faded">Each change of owners will be listed here.</p>
      </PanelCard>
    </div>
    <BuyShipDialog v-if="dialog === 'buy'" :ship @close="dialog = null" />
    <CaptureDialog v-if="dialog === 'capture'" :ship @close="dialog = null" />
    <PartingDialog
      v-if="dialog === 'ship.sell' || dialog === 'ship.lose'"
      :ship
      :type="dialog"
      @close="dialog = null"
    />
    <PrisonersDialog v-if="dialog === 'prisoners'" :ship @close="dialog = null" />
    <TermsDialog v-if="dialog === 'terms'" :ship @close="dialog = null" />
  </div>
</template>

<style scoped>
.sums :is(th, td) {
  padding-block: var(--space-1);
}

.chain li {
  position: relative;
  margin-left: 3px;
  padding: 0 0 var(--space-3) var(--space-4);
  border-left: 1px solid var(--edge);
}

.chain li:last-child {
  padding-bottom: 0;
  border-color: transparent;
}

.chain li::before {
  position: absolute;
  top: 0;
  left: -5px;
  width: 9px;
  height: 9px;
  border: 1px solid var(--edge);
  border-radius: 50%;
  background: var(--paper);
  content: '';
}

.chain li:first-child::before {
  border-color: var(--accent);
  background: var(--accent);
}

.chain li > :first-child {
  line-height: 10px;
  margin-bottom: var(--space-1);
}
</style>

<script setup lang="ts">
import { ArrowLeftRight, Coins, Pencil, Plus, Trash2 } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import { weight } from '@shared/basics/text/measures'
import { figure } from '@shared/basics/text/words'
import type { Lot } from '@shared/records/cargo'
import type { Ship } from '@shared/records/ships'
import { priceWhy, unitPriceWords, type ListedItem } from '@shared/ships/cargo/catalogue'
import { lotWeight } from '@shared/ships/cargo/hold'
import { portOf } from '@shared/ships/ports/ports'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import ActionMenu, { type MenuItem } from '../ui/ActionMenu.vue'
import AppButton from '../ui/AppButton.vue'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import { openedByLink } from '../ui/links'
import PanelCard from '../ui/PanelCard.vue'
import GoodsTable from './GoodsTable.vue'
import HoldBar from './HoldBar.vue'
import ItemDialog from './ItemDialog.vue'
import BuyItemDialog from './BuyItemDialog.vue'
import UnloadDialog, { type Unloading } from './UnloadDialog.vue'

const props = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const port = computed(() => portOf(campaign.state, props.ship))
const buying = shallowRef<ListedItem>()
const unloading = shallowRef<{ lot: Lot; how: Unloading }>()
const editing = shallowRef<{ item?: ListedItem }>()
openedByLink({ item: () => (editing.value = {}) })

const lotMenu = (lot: Lot): MenuItem[] => [
  { label: 'Sell…', icon: Coins, run: () => (unloading.value = { lot, how: 'sell' }) },
  { label: 'Move to another ship…', icon: ArrowLeftRight, run: () => (unloading.value = { lot, how: 'move' }) },
  { label: 'Use up or lose…', icon: Trash2, run: () => (unloading.value = { lot, how: 'remove' }) },
]

const itemMenu = (item: ListedItem): MenuItem[] => [
  { label: 'Edit…', icon: Pencil, run: () => (editing.value = { item }) },
  { label: 'Delete from the market', icon: Trash2, run: () => send({ type: 'item.delete', item: item.id }) },
]
</script>

<template>
  <div class="halves">
    <PanelCard title="Aboard">
      <HoldBar :ship label="Load" />
      <p class="small faded">The load is cargo, added weapons and modifications. People and money do not count.</p>
      <div v-if="ship.stores.length > 0" class="scrolls">
        <table class="table">
          <thead>
            <tr>
              <th>Item</th>
              <th class="figures">Paid</th>
              <td />
            </tr>
          </thead>
          <tbody>
            <tr v-for="lot in ship.stores" :key="lot.itemId">
              <th scope="row">
                <b class="figures">{{ figure(lot.quantity) }}</b> {{ lot.name }}
                <p class="small faded">
                  {{ weight(lotWeight(lot)) }}{{ lot.quantity > 1 ? `, at ${weight(lot.lb)} each` : '' }}
                </p>
              </th>
              <td class="coins figures">{{ formatMoney(lot.cost) }}</td>
              <td class="snug"><ActionMenu :label="`Sell, move or use ${lot.name}`" :items="lotMenu(lot)" /></td>
            </tr>
          </tbody>
        </table>
      </div>
      <p v-else class="faded">There is no cargo aboard. Add some from the market.</p>
    </PanelCard>
    <PanelCard
      title="Market"
      :hint="
        port ? `At ${port.name}'s prices.` : 'You cannot buy at sea, but you can add things that were found or given.'
      "
    >
      <template #actions><AppButton :icon="Plus" @click="editing = {}">Add your own</AppButton></template>
      <GoodsTable v-slot="{ item }">
        <td class="coins figures">
          <div class="price row">
            <ActionMenu v-if="item.isOwn" :label="`More for ${item.name}`" :items="itemMenu(item)" />
            <ExplainedFigure :why="priceWhy(port, item)">{{ unitPriceWords(port, item) }}</ExplainedFigure>
          </div>
        </td>
        <td class="snug">
          <AppButton kind="quiet" :icon="Plus" :label="`Add ${item.name}`" @click="buying = item" />
        </td>
      </GoodsTable>
    </PanelCard>
  </div>
  <BuyItemDialog v-if="buying" :ship :item="buying" @close="buying = undefined" />
  <UnloadDialog v-if="unloading" :ship v-bind="unloading" @close="unloading = undefined" />
  <ItemDialog v-if="editing" :item="editing.item" @close="editing = undefined" />
</template>

<style scoped>
.halves {
  grid-template-rows: minmax(0, 1fr);
  height: 100%;
}

.halves > * {
  max-height: 100%;
}

.scrolls {
  flex: 0 1 auto;
}

/* One price in odd coins would otherwise narrow every name. */
.coins {
  width: 34%;
  padding-inline: 0;
  white-space: normal;
}

.price {
  justify-content: end;
  gap: 0;
}
</style>

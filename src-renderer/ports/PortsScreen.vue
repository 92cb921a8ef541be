<script setup lang="ts">
import { MapPin, Pencil, Plus, Trash2 } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import { formatMoney } from '@shared/basics/money/money'
import { capitalised, counted, figure, spelledOut } from '@shared/basics/text/words'
import type { Port } from '@shared/records/ports'
import type { Ship } from '@shared/records/ships'
import { unitPriceWords } from '@shared/ships/cargo/catalogue'
import { labourHoursOf } from '@shared/ships/ports/ports'
import GoodsTable from '../hold/GoodsTable.vue'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import CommittedField from '../ui/CommittedField.vue'
import EmptyState from '../ui/EmptyState.vue'
import { openedByLink } from '../ui/links'
import PanelCard from '../ui/PanelCard.vue'
import { usePicked } from '../ui/picked'
import PickList from '../ui/PickList.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import PortDialog from './PortDialog.vue'
import TagChip from '../ui/TagChip.vue'

const campaign = useCampaign()
const editing = shallowRef<{ port?: Port }>()
openedByLink({ port: () => (editing.value = {}) })
const picked = usePicked('port', () => campaign.ports)
const port = computed(() => campaign.ports.find(({ id }) => id === picked.value))

const shipsAt = ({ id }: Port): Ship[] => campaign.ships.filter(({ portId }) => portId === id)
const terms = (port: Port): string =>
  `${capitalised(spelledOut(port.size))} · ${counted(labourHoursOf(port, campaign.rules), 'labour hour')} a day · prices ×${figure(port.priceFactor)}`
</script>

<template>
  <ScreenFrame title="Ports" subtitle="Dockyards, prices and the ships in each port" fills>
    <template #actions><AppButton kind="primary" :icon="Plus" @click="editing = {}">New port</AppButton></template>
    <div v-if="port" class="browser">
      <div>
        <PickList v-slot="{ item }" v-model="picked" label="Ports" :groups="[{ items: campaign.ports }]">
          <span v-if="shipsAt(item).length > 0" class="faded">{{ counted(shipsAt(item).length, 'ship') }}</span>
        </PickList>
      </div>
      <div :key="port.id" class="stack loose">
        <PanelCard :title="port.name" :hint="terms(port)">
          <template #actions>
            <TagChip v-if="!port.revealed" tone="caution">Secret</TagChip>
            <AppButton :icon="Pencil" @click="editing = { port }">Edit</AppButton>
            <AppButton
              kind="quiet"
              :icon="Trash2"
              :label="`Delete ${port.name}`"
              @click="send({ type: 'port.delete', port: port.id })"
            />
          </template>
          <p v-if="port.notes" class="book prose">{{ port.notes }}</p>
          <p class="run-on">
            <span class="faded">{{ shipsAt(port).length > 0 ? 'In port:' : 'No ships are in this port.' }}</span>
            <RouterLink v-for="ship in shipsAt(port)" :key="ship.id" class="quiet-link" :to="`/ships/${ship.id}`">{{
              ship.name
            }}</RouterLink>
          </p>
        </PanelCard>
        <PanelCard
          title="Prices"
          hint="Type this port's own price for buying and selling an item. Clear it to use the usual price."
        >
          <GoodsTable v-slot="{ item }">
            <td class="listed figures small faded">List price {{ formatMoney(item.price) }}</td>
            <td class="snug">
              <CommittedField
                class="price"
                :label="`Price of ${item.name}`"
                hide-label
                :placeholder="unitPriceWords({ ...port, prices: {} }, item)"
                :saved="port.prices[item.id] === undefined ? '' : formatMoney(port.prices[item.id]!)"
                :command="(price) => ({ type: 'port.price', port: port!.id, item: item.id, price: price || null })"
              />
            </td>
          </GoodsTable>
        </PanelCard>
      </div>
    </div>
    <EmptyState v-else :icon="MapPin" title="No ports yet" text="A ship needs a port to use a dockyard or a market.">
      <AppButton kind="primary" :icon="Plus" @click="editing = {}">Add the first port</AppButton>
    </EmptyState>
    <PortDialog
      v-if="editing"
      :port="editing.port"
      @done="editing.port || (picked = campaign.ports.at(-1)!.id)"
      @close="editing = undefined"
    />
  </ScreenFrame>
</template>

<style scoped>
.listed {
  width: 30%;
  white-space: normal;
}

.price {
  width: 150px;
  white-space: normal;
}
</style>

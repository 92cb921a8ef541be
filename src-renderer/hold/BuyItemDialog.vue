<script setup lang="ts">
import type { Ship } from '@shared/records/ships'
import { unitPriceWords, type ListedItem } from '@shared/ships/cargo/catalogue'
import { itemWords } from '@shared/ships/cargo/item-words'
import { portOf } from '@shared/ships/ports/ports'
import { useCampaign } from '../stores/campaign'
import PurchaseDialog from './PurchaseDialog.vue'

defineProps<{ ship: Ship; item: ListedItem }>()
const campaign = useCampaign()
</script>

<template>
  <PurchaseDialog
    :ship
    :thing="item"
    :description="itemWords(item, campaign.rules)"
    :usual="unitPriceWords(portOf(campaign.state, ship), item)"
    :actions="{ bought: 'Buy', free: 'Take aboard' }"
    :command="(deal) => ({ type: 'store.buy', item: item.id, ...deal })"
  />
</template>

<script setup lang="ts">
import { ref } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import { offerWords } from '@shared/papers/stat-block/weapon-words'
import { FACINGS, type Facing } from '@shared/records/designs'
import type { Ship } from '@shared/records/ships'
import { portOf, priceAt } from '@shared/ships/ports/ports'
import type { ListedWeapon } from '@shared/ships/weapons/arms'
import PurchaseDialog from '../hold/PurchaseDialog.vue'
import { useCampaign } from '../stores/campaign'
import { byWord } from '../ui/options'
import SegmentedField from '../ui/SegmentedField.vue'
import { oneOf } from '@shared/basics/fields'
import { useSent } from '../ui/amending'

const { ship } = defineProps<{ ship: Ship; weapon: ListedWeapon }>()
const port = portOf(useCampaign().state, ship)
const facingField = oneOf(FACINGS)
const facing = ref<Facing>(facingField.parse(useSent<'weapon.buy'>()?.facing ?? 'all-round'))
</script>

<template>
  <PurchaseDialog
    :ship
    :thing="weapon"
    :description="offerWords(weapon)"
    :usual="formatMoney(priceAt(port, weapon.price).price)"
    :actions="{ bought: 'Buy and mount', free: 'Mount' }"
    :command="(deal) => ({ type: 'weapon.buy', weapon: weapon.id, facing, ...deal })"
  >
    <SegmentedField v-model="facing" label="Facing" :options="byWord(FACINGS)" />
  </PurchaseDialog>
</template>

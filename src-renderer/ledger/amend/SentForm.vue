<script setup lang="ts">
import { provide } from 'vue'
import { attempt } from '@shared/basics/refusal'
import type { Named } from '@shared/basics/lookup'
import type { Sent } from '@shared/campaign/corrections/mistake'
import { duesOf, type DueRow } from '@shared/company/ownership/dues-list'
import { findDue } from '@shared/company/ownership/find-due'
import { openLoans } from '@shared/company/ownership/loans'
import { openPromises } from '@shared/company/ownership/promises'
import type { Lot } from '@shared/records/cargo'
import type { ListedItem } from '@shared/ships/cargo/catalogue'
import type { Ship } from '@shared/records/ships'
import type { State } from '@shared/records/state'
import type { ListedModification } from '@shared/ships/modifications/catalogue'
import type { ListedWeapon } from '@shared/ships/weapons/arms'
import BuyItemDialog from '../../hold/BuyItemDialog.vue'
import UnloadDialog, { type Unloading } from '../../hold/UnloadDialog.vue'
import RefitDialog from '../../modifications/RefitDialog.vue'
import PartingDialog from '../../ownership/PartingDialog.vue'
import SettleDialog from '../../ownership/SettleDialog.vue'
import SplitDialog from '../../ownership/SplitDialog.vue'
import TransferDialog from '../../ownership/TransferDialog.vue'
import { AMENDING, type Amending } from '../../ui/amending'
import BuyWeaponDialog from '../../weapons/BuyWeaponDialog.vue'
import SellWeaponDialog from '../../weapons/SellWeaponDialog.vue'
import DamageForm from './DamageForm.vue'
import EntryForm from './EntryForm.vue'
import RepairForm from './RepairForm.vue'

/** The state and the ship are as they were when the command was sent. */
const { amending, state } = defineProps<{
  amending: Amending
  state: State
  ship: Ship | undefined
  thing: Named | undefined
}>()
provide(AMENDING, amending)
const sent = amending.sent as Sent
const { type } = sent

function dueRow(): DueRow | undefined {
  const found = attempt(() =>
    type === 'loan.repay'
      ? findDue(state.loans, openLoans(state), String(sent.loan), 'loan').id
      : findDue(state.promises, openPromises(state), String(sent.promise), 'promise').id,
  )
  return duesOf(state).find(({ id }) => found.ok && id === found.value)
}
const row = type === 'loan.repay' || type === 'promise.settle' ? dueRow() : undefined
</script>

<!-- The form that sent a command, filled in with it. -->
<template>
  <EntryForm v-if="type === 'ledger.add'" />
  <SettleDialog v-else-if="row" :row />
  <p v-else-if="!ship" class="faded">The ship or debt in this line is no longer in the campaign. Restore it first.</p>
  <TransferDialog v-else-if="type === 'shares.transfer'" :ship :from="String(sent.from)" />
  <PartingDialog v-else-if="type === 'ship.sell'" :ship :type />
  <SplitDialog v-else-if="type === 'payout' || type === 'levy' || type === 'prize.split'" :ship :type />
  <DamageForm v-else-if="type === 'ship.damage' || type === 'ship.heal'" :ship />
  <RepairForm v-else-if="type === 'repair'" :ship />
  <p v-else-if="!thing" class="faded">Choose one from the list.</p>
  <RefitDialog v-else-if="type === 'mod.install'" :ship :modification="thing as ListedModification" />
  <BuyItemDialog v-else-if="type === 'store.buy'" :ship :item="thing as ListedItem" />
  <BuyWeaponDialog v-else-if="type === 'weapon.buy'" :ship :weapon="thing as ListedWeapon" />
  <SellWeaponDialog v-else-if="type === 'weapon.sell'" :ship :weapon="thing" />
  <UnloadDialog v-else :ship :lot="thing as Named & Lot" :how="type.replace('store.', '') as Unloading" />
</template>

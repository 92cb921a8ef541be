<script setup lang="ts">
import { computed } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import type { Command } from '@shared/campaign/commands'
import type { Ship } from '@shared/records/ships'
import { chestBalance } from '@shared/ships/ledger/accounts'
import { partsOf } from '@shared/ships/ship/parts'
import { useCampaign } from '../stores/campaign'
import { useDraft } from '../stores/drafts'
import CommandDialog from '../ui/CommandDialog.vue'
import MoneyField from '../ui/MoneyField.vue'
import CargoCounts from './CargoCounts.vue'
import { blankPencil, pencilled } from './pencil-form'
import PencilFields from './PencilFields.vue'

const { ship } = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const { form, clear } = useDraft(`tally:${ship.id}`, () => ({
  ...blankPencil(),
  chest: '',
  cargo: {} as Record<string, number | null>,
}))

const command = computed((): Command | null => {
  const { hp = {}, ...crew } = pencilled(form.value, partsOf(ship))
  const chest = form.value.chest.trim() || undefined
  const cargo = Object.entries(form.value.cargo).flatMap(([id, count]) =>
    count === null ? [] : [[id, count] as const],
  )
  const isBlank = [...Object.values(hp), ...Object.values(crew), chest, ...cargo].every((typed) => typed === undefined)
  return isBlank ? null : { type: 'ship.tally', ship: ship.id, hp, ...crew, chest, cargo: Object.fromEntries(cargo) }
})
</script>

<template>
  <CommandDialog
    title="After the game"
    :description="`Type the pencil marks from ${ship.name}'s card or sheet. Skip what has not changed.`"
    action="Update the ship"
    :width="760"
    :command
    @done="clear"
  >
    <div class="halves">
      <div class="stack"><PencilFields v-model="form" :ship /></div>
      <div class="stack">
        <MoneyField
          v-model="form.chest"
          label="Chest"
          :placeholder="formatMoney(chestBalance(campaign.whole.balances, ship))"
        />
        <CargoCounts v-model="form.cargo" :ship />
      </div>
    </div>
  </CommandDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: var(--space-6);
}
</style>

<script setup lang="ts">
import { ref } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import type { Ship } from '@shared/records/ships'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import MoneyField from '../ui/MoneyField.vue'
import NumberField from '../ui/NumberField.vue'

const { ship } = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const value = ref(ship.value === null ? '' : formatMoney(ship.value))
const crewCut = ref(ship.crewCut)
</script>

<template>
  <CommandDialog
    title="Value and crew's cut"
    description="Leave a field empty to use the rules."
    action="Save"
    :command="{ type: 'ship.terms', ship: ship.id, value: value.trim() || null, crewCut }"
  >
    <div class="halves">
      <MoneyField v-model="value" label="Value of the ship" placeholder="Calculated" />
      <NumberField
        v-model="crewCut"
        label="Crew's cut of prizes, in percent"
        fractions
        :min="0"
        :max="100"
        :placeholder="campaign.rules.ownership.crewCut"
      />
    </div>
  </CommandDialog>
</template>

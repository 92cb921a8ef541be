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
    title="Her worth and her crew's cut"
    description="Leave either empty to follow the rules."
    action="Save"
    :command="{ type: 'ship.terms', ship: ship.id, value: value.trim() || null, crewCut }"
  >
    <div class="halves">
      <MoneyField v-model="value" label="She is worth" placeholder="What her books say" />
      <NumberField
        v-model="crewCut"
        label="Percent of prize money"
        fractions
        :min="0"
        :max="100"
        :placeholder="campaign.rules.ownership.crewCut"
      />
    </div>
  </CommandDialog>
</template>

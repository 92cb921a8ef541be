<script setup lang="ts">
import { ref } from 'vue'
import type { Ship } from '@shared/records/ships'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { byNameOr } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const by = ref<string | null>(null)
const dc = ref<number | null>(null)
</script>

<template>
  <CommandDialog
    title="Check their mood"
    description="A Wisdom (Insight) check. The ship's officers add morale to it, because an unhappy crew hides its feelings from them."
    action="Make the check"
    :command="{ type: 'crew.read', ship: ship.id, by, dc: dc ?? undefined }"
  >
    <div class="fields">
      <SelectField v-model="by" label="Who" :options="byNameOr('Officer with the best Insight', campaign.people)" />
      <NumberField v-model="dc" label="DC" :min="0" :placeholder="campaign.rules.crew.insightDc" />
    </div>
  </CommandDialog>
</template>
